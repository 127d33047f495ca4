foreach name : ['file', 'library']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, model_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'library',
    timeout: 120,
  )
endforeach
