formats_sources += files(
  'rowan-chinese.c',
  'rowan-link.c',
  'rowan-move-lines.c',
  'rowan-move-strings.c',
  'rowan-playok.c',
  'rowan-psq.c',
  'rowan-raw-game.c',
  'rowan-replay.c',
  'rowan-rif.c',
  'rowan-yixin.c',
)
