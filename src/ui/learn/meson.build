ui_sources += files(
  'rowan-card-grid.c',
  'rowan-exercise-view.c',
  'rowan-learn-card.c',
  'rowan-learn-overview.c',
  'rowan-learn-page.c',
  'rowan-puzzle-chooser.c',
  'rowan-statistics.c',
)
