cli_sources += files(
  'rowan-diagram.c',
  'rowan-saver.c',
  'rowan-terminal-game.c',
  'rowan-terminal-keeping.c',
  'rowan-terminal.c',
)
