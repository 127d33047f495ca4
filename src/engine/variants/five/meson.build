five_weights = custom_target(
  input: 'weights.bin',
  output: 'rowan-five-weights-data.c',
  command: [embed, 'int16_t', 'rowan_five_weights_data', '@INPUT@', '@OUTPUT@'],
)

five_sources = files(
  'rowan-five-board.c',
  'rowan-five-evaluator.c',
  'rowan-five-patterns.c',
  'rowan-five-picker.c',
  'rowan-five-search.c',
  'rowan-five-tactics.c',
  'rowan-five-weights.c',
  'rowan-five.c',
)

# The compiler makes the vector loops. Fused multiplications would round differently on each machine.
five_lib = static_library(
  'rowan-five',
  five_sources,
  five_weights,
  c_args: ['-ftree-vectorize', '-ffp-contract=off'],
  dependencies: core_dep,
)
