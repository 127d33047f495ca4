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
