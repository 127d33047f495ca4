model_sources += files(
  'rowan-analysis-text.c',
  'rowan-moment-text.c',
  'rowan-pattern-text.c',
  'rowan-score-text.c',
  'rowan-status-text.c',
  'rowan-summary-text.c',
)
