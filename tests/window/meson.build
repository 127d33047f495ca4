# These tests send real input with xdotool, so they need GTK's X11 backend.
gtk_x11_dep = dependency('gtk4-x11', required: false)
if not gtk_x11_dep.found()
  subdir_done()
endif

test_app_dep = declare_dependency(
  link_with: static_library(
    'rowan-test-app',
    'rowan-test-app.c',
    dependencies: [test_support_dep, ui_dep.partial_dependency(compile_args: true, includes: true)],
  ),
  dependencies: [test_support_dep, ui_dep],
)

foreach name : ['chooser', 'files', 'interchange', 'learning', 'monkey', 'playing']
  test(
    'window-' + name,
    with_display,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_app_dep),
    depends: [schemas, engine_exes['gomocup']],
    env: name == 'chooser' ? file_chooser_env : test_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 180,
  )
endforeach

benchmark(
  'stall',
  with_display,
  args: executable('bench-stall', 'bench-stall.c', dependencies: test_app_dep),
  depends: schemas,
  env: test_env,
  timeout: 120,
)
