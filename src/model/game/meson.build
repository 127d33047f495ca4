model_sources += files(
  'rowan-clock.c',
  'rowan-game-model.c',
  'rowan-game-setup.c',
  'rowan-match.c',
  'rowan-move-list.c',
  'rowan-seats.c',
  'rowan-series.c',
  'rowan-session.c',
)
