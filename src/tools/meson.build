# For developers: none of these is installed.
tool_lib = static_library('rowan-tool', files('rowan-tool.c'), dependencies: core_dep)

make_book_exe = executable(
  'rowan-make-book',
  'connect4/rowan-make-book.c',
  link_with: tool_lib,
  dependencies: solver_dep,
)

sample_moves_exe = executable(
  'rowan-sample-moves',
  'connect4/rowan-sample-moves.c',
  link_with: tool_lib,
  dependencies: solver_dep,
)

train_network_exe = executable(
  'rowan-train-network',
  'connect4/rowan-train-network.c',
  'connect4/rowan-training-example.c',
  'rowan-trainer.c',
  c_args: ['-DKERNEL_STANDARD', '-ffast-math', '-ftree-vectorize'],
  link_with: tool_lib,
  dependencies: [solver_dep, math_dep],
)

puzzle_tools_dep = declare_dependency(
  link_with: [
    tool_lib,
    static_library(
      'rowan-puzzle-tools',
      files(
        'puzzles/rowan-checker.c',
        'puzzles/rowan-puzzle-tools.c',
        'puzzles/rowan-theme-finder.c',
      ),
      dependencies: model_dep,
    ),
  ],
  dependencies: model_dep,
)

executable('rowan-make-puzzles', 'puzzles/rowan-make-puzzles.c', dependencies: puzzle_tools_dep)

prove_puzzles_exe = executable(
  'rowan-prove-puzzles',
  'puzzles/rowan-prove-puzzles.c',
  dependencies: puzzle_tools_dep,
)

self_play_exe = executable('rowan-self-play', 'nnue/rowan-self-play.c', dependencies: engine_dep)

train_eval_exe = executable(
  'rowan-train-eval',
  'nnue/rowan-backprop.c',
  'nnue/rowan-training-games.c',
  'nnue/rowan-train-eval.c',
  'rowan-trainer.c',
  c_args: ['-ffast-math', '-ftree-vectorize'],
  link_with: tool_lib,
  dependencies: engine_dep,
)
