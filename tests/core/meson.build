foreach name : ['position', 'record', 'referee', 'renju', 'rules', 'swap2']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
