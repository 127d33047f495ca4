ui_sources += files(
  'rowan-game-actions.c',
  'rowan-play-actions.c',
  'rowan-play-area.c',
  'rowan-play-page.c',
  'rowan-player-chip.c',
  'rowan-players-bar.c',
  'rowan-status-bar.c',
)
