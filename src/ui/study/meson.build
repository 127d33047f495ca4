ui_sources += files(
  'rowan-analysis-labels.c',
  'rowan-analysis-panel.c',
  'rowan-grade-badge.c',
  'rowan-line-button.c',
  'rowan-position-dialog.c',
  'rowan-review-graph.c',
  'rowan-review-panel.c',
  'rowan-study-controller.c',
)
