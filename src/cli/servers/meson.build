cli_sources += files(
  'rowan-connect6-server.c',
  'rowan-gomocup-server.c',
)
