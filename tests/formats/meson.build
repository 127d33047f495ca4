test_games_dep = declare_dependency(
  link_with: static_library(
    'rowan-test-games',
    files('rowan-test-games.c'),
    dependencies: [test_support_dep, formats_dep],
  ),
  dependencies: [test_support_dep, formats_dep],
)

format_tests = {}
foreach name : ['export', 'import', 'keyfile', 'marks', 'rough-files', 'typed']
  format_tests += {
    name: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_games_dep),
  }
  test(
    name,
    format_tests[name],
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
    timeout: 120,
  )
endforeach

test(
  'most-nodes',
  format_tests['rough-files'],
  args: ['-m', 'slow', '-p', '/rough-files/most-nodes'],
  env: test_env,
  protocol: 'tap',
  suite: 'slow',
  timeout: 300,
)

test(
  'largest-book',
  format_tests['marks'],
  args: ['-m', 'slow', '-p', '/marks/books'],
  env: test_env,
  protocol: 'tap',
  suite: 'slow',
  timeout: 300,
)
