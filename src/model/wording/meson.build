model_sources += files(
  'rowan-pattern-text.c',
  'rowan-score-text.c',
  'rowan-status-text.c',
  'rowan-summary-text.c',
)
