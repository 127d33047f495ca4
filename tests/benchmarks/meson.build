benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', dependencies: render_dep),
  timeout: 300,
)

benchmark(
  'load',
  executable('bench-load', 'bench-load.c', dependencies: [test_support_dep, formats_dep]),
  timeout: 300,
)

bench_learning_exe = executable('bench-learning', 'bench-learning.c', dependencies: model_dep)
foreach job : ['card', 'analysis', 'puzzles']
  foreach game : ['connect4', 'connect6', 'gomoku']
    benchmark(job + '-' + game, bench_learning_exe, args: [job, game], timeout: 300)
  endforeach
endforeach

executable(
  'bench-solver',
  'bench-solver.c',
  link_with: solver_test_lib,
  dependencies: [solver_dep, test_support_dep],
)

executable('empty-window', 'empty-window.c', dependencies: adw_dep)

executable('bench-prove', 'bench-prove.c', dependencies: engine_test_dep)

benchmark(
  'stop',
  executable('bench-stop', 'bench-stop.c', dependencies: [test_support_dep, engine_dep]),
)

benchmark(
  'collection',
  executable('bench-collection', 'bench-collection.c', dependencies: core_dep),
  args: rowan_cli_exe,
  timeout: 600,
)
