model_sources += files(
  'rowan-coach.c',
  'rowan-moment.c',
  'rowan-second-try.c',
  'rowan-sequel.c',
  'rowan-warner.c',
)
