ui_sources += files(
  'rowan-board-canvas.c',
  'rowan-board-pointer.c',
  'rowan-board-view.c',
  'rowan-cell-grid.c',
  'rowan-cell-speech.c',
  'rowan-desktop-theme.c',
  'rowan-emblem.c',
  'rowan-piece.c',
  'rowan-sound.c',
)
