foreach name : ['animation', 'layout', 'painter']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [render_dep, test_support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
  )
endforeach
