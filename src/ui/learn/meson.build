ui_sources += files(
  'rowan-exercise-view.c',
  'rowan-puzzles-dialog.c',
  'rowan-retry-dialog.c',
  'rowan-statistics-dialog.c',
)
