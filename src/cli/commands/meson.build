cli_sources += files(
  'rowan-bench-command.c',
  'rowan-best-command.c',
  'rowan-commands.c',
  'rowan-convert-command.c',
  'rowan-count-command.c',
  'rowan-engine-command.c',
  'rowan-match-command.c',
  'rowan-play-command.c',
  'rowan-puzzles-command.c',
  'rowan-review-command.c',
  'rowan-show-command.c',
  'rowan-solve-command.c',
)
