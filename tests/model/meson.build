test_table_dep = declare_dependency(
  link_with: static_library(
    'rowan-test-table',
    'rowan-test-table.c',
    dependencies: [test_support_dep, model_dep],
  ),
  dependencies: [test_support_dep, model_dep],
)

foreach name : ['failures', 'game-model', 'keeper', 'match', 'sources', 'storage', 'tournament', 'wording']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_table_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
  )
endforeach
