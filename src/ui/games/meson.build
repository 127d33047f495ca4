ui_sources += files(
  'rowan-game-row.c',
  'rowan-games-editor.c',
  'rowan-games-page.c',
)
