desktop_env = test_env
desktop_env.set('ROWAN_MESON', find_program('meson').full_path())
desktop_env.set('ROWAN_PROGRAM', rowan_exe.full_path())

# Reading the whole window is five times slower with the long stacks that leaks.supp needs. Without
# GTK's plug-ins there is nothing here to suppress; set this to 0 to see where a leak comes from.
if get_option('b_sanitize') != 'none'
  desktop_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=1')
  desktop_env.set('GTK_EXE_PREFIX', '/nonexistent')
endif

installed = [rowan_exe, rowan_cli_exe, engine_exes['gomocup'], engine_exes['connect6']]
installed += [desktop_file, metainfo_file, mime_file, schemas, catalogues]

test(
  'install',
  python,
  args: files('test_install.py'),
  depends: installed,
  env: desktop_env,
  suite: 'desktop',
)

foreach name : ['open', 'translated']
  test(
    name,
    with_display,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: installed,
    env: desktop_env,
    # They mostly wait, so they start early and share the processors with other tests.
    priority: 1,
    suite: 'desktop',
    timeout: 180,
  )
endforeach
