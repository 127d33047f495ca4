pages_lib = static_library('rowan-pages', 'common/rowan-pages.c', dependencies: core_dep)

subdir('exact/connect4')
subdir('nnue')
subdir('gomoku')

engine_deps = [core_dep, solver_dep, math_dep, threads_dep]

engine_lib = static_library(
  'rowan-engine',
  files(
    'rowan-bench.c',
    'rowan-engine.c',
    'rowan-levels.c',
    'common/rowan-blockers.c',
    'common/rowan-hash-table.c',
    'common/rowan-limits.c',
    'common/rowan-value.c',
    'common/rowan-window-counts.c',
    'exact/rowan-connect4-adapter.c',
    'exact/rowan-count.c',
    'exact/rowan-minimax.c',
    'exact/rowan-win-in-n.c',
    'search/rowan-alpha-beta.c',
    'search/rowan-deepening.c',
    'search/rowan-drop.c',
    'search/rowan-forcing.c',
    'search/rowan-gomoku.c',
    'search/rowan-moves.c',
    'search/rowan-threats.c',
    'search/rowan-three-stones.c',
    'search/rowan-two-stones.c',
    'search/rowan-variant.c',
    'search/rowan-worker.c',
    'gomoku/rowan-swap2.c',
    'nnue/rowan-connect6-features.c',
  ),
  link_with: pages_lib,
  link_whole: [five_lib, net_lib],
  dependencies: engine_deps,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: engine_deps)
