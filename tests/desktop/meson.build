desktop_env = test_env
desktop_env.set('ROWAN_MESON', find_program('meson').full_path())

# The same program, but for the leaks that it excuses. The installed one has to do without.
program = executable('rowan', '../../src/main.c', dependencies: [ui_dep, toolkit_leaks_dep])
program_env = window_env
program_env.set('ROWAN_PROGRAM', program.full_path())

installed = [rowan_exe, rowan_cli_exe, engine_exes['gomocup'], engine_exes['connect6']]
installed += [desktop_file, metainfo_file, mime_file, schemas, catalogues]

test(
  'install',
  python,
  args: files('test_install.py'),
  depends: installed,
  env: desktop_env,
  suite: 'desktop',
  timeout: 120,
)

foreach name : ['accessibility', 'crash', 'listing', 'open', 'translated', 'upgrade']
  test(
    name,
    with_display,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: installed + program,
    env: name == 'open' ? desktop_env : program_env,
    # They mostly wait, so they start early and share the processors with other tests.
    priority: 1,
    suite: 'desktop',
    timeout: 300,
  )
endforeach

# A software OpenGL driver leaks, which is why no other test loads one.
if get_option('b_sanitize') == 'none'
  foreach name : ['renderer', 'wayland']
    test(
      name,
      with_display,
      args: [python.full_path(), files('test_@0@.py'.format(name))],
      depends: installed + program,
      env: program_env,
      suite: 'desktop',
      timeout: 120,
    )
  endforeach
endif
