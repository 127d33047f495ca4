model_sources += files(
  'rowan-moment.c',
)
