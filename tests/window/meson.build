# These tests send real input with xdotool, so they need GTK's X11 backend.
gtk_x11_dep = dependency('gtk4-x11', required: false)
if not gtk_x11_dep.found()
  subdir_done()
endif

test_app_lib = static_library(
  'rowan-test-app',
  'rowan-test-app.c',
  dependencies: [test_support_dep, ui_dep.partial_dependency(compile_args: true, includes: true)],
)
test_app_dep = declare_dependency(
  link_with: test_app_lib,
  dependencies: [test_support_dep, toolkit_leaks_dep, ui_dep],
)

names = ['chooser', 'files', 'games', 'interchange', 'learn-page', 'learning', 'lifetime', 'messages', 'playing']
# A sanitizer has a heap of its own, which the C library cannot measure.
if get_option('b_sanitize') == 'none' and cc.has_function('mallinfo2')
  names += 'memory'
endif

names += ['analysis', 'opening', 'tree']

programs = {}
foreach name : names
  programs += {name: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_app_dep)}
endforeach

# The window's library is not linked whole here, so that the stand-in replaces its file choosers.
programs += {
  'monkey': executable(
    'test-monkey',
    files('test-monkey.c', 'rowan-test-census.c', 'rowan-test-chooser.c'),
    files('rowan-test-ledger.c', 'rowan-test-poke.c'),
    [ui_resources, sound_resources],
    link_with: [test_app_lib, ui_lib],
    dependencies: [test_support_dep, toolkit_leaks_dep, ui_deps],
  ),
}

# The C library counts the freed blocks that it caches for each thread as still in use.
memory_env = window_env
memory_env.set('GLIBC_TUNABLES', 'glibc.malloc.tcache_count=0')
own_envs = {'chooser': file_chooser_env, 'memory': memory_env}

foreach name, program : programs
  test(
    'window-' + name,
    with_display,
    args: ['--tap', program],
    depends: [schemas, engine_exes['gomocup'], rowan_cli_exe],
    env: own_envs.get(name, window_env),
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

benchmark(
  'library',
  with_display,
  args: executable('bench-library', 'bench-library.c', dependencies: test_app_dep),
  depends: schemas,
  env: test_env,
  timeout: 120,
)

executable('bench-stepping', 'bench-stepping.c', dependencies: test_app_dep)
