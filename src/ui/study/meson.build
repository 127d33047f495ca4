ui_sources += files(
  'rowan-analysis-labels.c',
  'rowan-coach-view.c',
  'rowan-grade-badge.c',
  'rowan-line-button.c',
  'rowan-position-dialog.c',
  'rowan-review-controller.c',
  'rowan-review-graph.c',
  'rowan-review-panel.c',
  'rowan-study-controller.c',
)
