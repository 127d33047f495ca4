model_sources += files(
  'rowan-computer.c',
  'rowan-engine-process.c',
  'rowan-engine-report.c',
  'rowan-external-engine.c',
  'rowan-player.c',
  'rowan-protocol-client.c',
  'rowan-searcher.c',
  'rowan-thread-searcher.c',
)
