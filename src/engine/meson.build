embed = find_program(meson.project_source_root() / 'build-aux' / 'embed.py')

# The flags for each of RowanVectors.
vector_args = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  vector_args += {
    'avx2': avx2_args,
    'avx512': avx2_args + ['-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vpopcntdq'],
  }
endif

engine_common_lib = static_library(
  'rowan-engine-common',
  files(
    'common/rowan-blockers.c',
    'common/rowan-hash-table.c',
    'common/rowan-limits.c',
    'common/rowan-lines.c',
    'common/rowan-pages.c',
    'common/rowan-threads.c',
    'common/rowan-value.c',
    'common/rowan-vectors.c',
    'common/rowan-window-counts.c',
  ),
  dependencies: [core_dep, math_dep, threads_dep],
)

subdir('exact/connect4')
subdir('nnue')

engine_deps = [core_dep, solver_dep, math_dep, threads_dep]

engine_lib = static_library(
  'rowan-engine',
  files(
    'rowan-bench.c',
    'rowan-engine.c',
    'rowan-levels.c',
    'rowan-methods.c',
    'exact/rowan-connect4-adapter.c',
    'exact/rowan-count.c',
    'exact/rowan-forced-win.c',
    'exact/rowan-minimax.c',
    'exact/rowan-win-in-n.c',
    'search/rowan-alpha-beta.c',
    'search/rowan-deepening.c',
    'search/rowan-forcing.c',
    'search/rowan-moves.c',
    'search/rowan-threats.c',
    'search/rowan-variant.c',
    'search/rowan-window-evaluator.c',
    'search/rowan-worker.c',
    'gomoku/rowan-five-board.c',
    'gomoku/rowan-five-history.c',
    'gomoku/rowan-five-patterns.c',
    'gomoku/rowan-five-picker.c',
    'gomoku/rowan-five-search.c',
    'gomoku/rowan-five-tactics.c',
    'gomoku/rowan-five.c',
    'gomoku/rowan-opening-play.c',
    'nnue/rowan-connect6-evaluator.c',
    'nnue/rowan-net-weights.c',
    'nnue/rowan-net.c',
    'nnue/rowan-net-shapes.c',
  ),
  net_weights,
  link_with: engine_common_lib,
  link_whole: net_kernel_libs,
  dependencies: engine_deps,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: engine_deps)
