ui_sources += files(
  'rowan-choice-dialog.c',
  'rowan-engines-group.c',
  'rowan-game-card.c',
  'rowan-game-guide.c',
  'rowan-help-dialog.c',
  'rowan-info-dialogs.c',
  'rowan-new-game-dialog.c',
  'rowan-player-choices.c',
  'rowan-player-dialog.c',
  'rowan-preferences-dialog.c',
  'rowan-rules-editor.c',
)
