programs = [rowan_cli_exe, engine_exes['gomocup'], engine_exes['connect6']]

foreach name : ['explore', 'files', 'games', 'keeping', 'learning', 'match', 'opening_rules', 'play', 'searches', 'servers']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: programs + catalogues,
    env: test_env,
    # Under the sanitizers its reviews take minutes, and would otherwise finish alone.
    priority: name == 'learning' ? 2 : 0,
    suite: 'cli',
    timeout: 180,
  )
endforeach

test(
  'whole-reviews',
  python,
  args: [files('test_learning.py'), 'WholeGames'],
  depends: programs,
  env: test_env,
  suite: 'slow',
  timeout: 1800,
)

test(
  'external-engine',
  executable(
    'test-external-engine',
    'test-external-engine.c',
    dependencies: [test_support_dep, model_dep],
  ),
  depends: programs,
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
)
