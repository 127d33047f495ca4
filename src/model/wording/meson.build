model_sources += files(
  'rowan-score-text.c',
  'rowan-status-text.c',
)
