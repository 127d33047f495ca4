desktop_env = test_env
desktop_env.set('ROWAN_MESON', find_program('meson').full_path())
desktop_env.set('ROWAN_PROGRAM', rowan_exe.full_path())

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

foreach name : ['accessibility', 'crash', 'open', 'translated']
  test(
    name,
    with_display,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: installed,
    env: desktop_env,
    # They mostly wait, so they start early and share the processors with other tests.
    priority: 1,
    suite: 'desktop',
    timeout: 300,
  )
endforeach
