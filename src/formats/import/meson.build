formats_sources += files(
  'rowan-c6.c',
  'rowan-move-strings.c',
  'rowan-psq.c',
  'rowan-raw-game-go.c',
  'rowan-raw-game.c',
  'rowan-renlib.c',
  'rowan-replay.c',
  'rowan-yixin.c',
)
