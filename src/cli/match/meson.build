cli_sources += files(
  'rowan-match-game.c',
  'rowan-match-player.c',
  'rowan-openings.c',
  'rowan-standings.c',
)
