core_tests = {}
foreach name : ['opening-rules', 'position', 'position-key', 'record', 'referee', 'renju', 'rules', 'swap2', 'tree']
  core_tests += {
    name: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
  }
  test(name, core_tests[name], env: test_env, protocol: 'tap', suite: 'core')
endforeach

test(
  'node-limit',
  core_tests['record'],
  args: ['-m', 'slow', '-p', '/record/node-limit'],
  env: test_env,
  protocol: 'tap',
  suite: 'slow',
  timeout: 300,
)
