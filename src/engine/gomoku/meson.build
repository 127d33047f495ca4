five_lib = static_library(
  'rowan-five',
  files(
    'rowan-five-board.c',
    'rowan-five-patterns.c',
    'rowan-five-picker.c',
    'rowan-five-search.c',
    'rowan-five-tactics.c',
    'rowan-five.c',
  ),
  c_args: '-ftree-vectorize',
  dependencies: core_dep,
)
