widget_test_lib = static_library(
  'rowan-widget-test',
  files('rowan-widget-test.c'),
  dependencies: [ui_deps, test_support_dep],
)

foreach name : ['board-view', 'compat', 'dialogs', 'sound', 'study']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: widget_test_lib,
    dependencies: [ui_dep, test_support_dep, toolkit_leaks_dep],
  )
  test(
    name,
    with_display,
    args: ['--tap', program],
    depends: schemas,
    env: window_env,
    protocol: 'tap',
    suite: 'widgets',
    timeout: 120,
  )
endforeach
