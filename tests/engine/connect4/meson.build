solver_test_lib = static_library(
  'solver-test',
  'solver-test.c',
  dependencies: [solver_dep, test_support_dep],
)

solver_test_env = test_env
solver_test_env.set('ROWAN_MAKE_BOOK', make_book_exe.full_path())

foreach name, suites : {'book': [], 'limits': ['threads'], 'published': [], 'scores': []}
  program = executable(
    'test-solver-' + name,
    'test-@0@.c'.format(name),
    link_with: solver_test_lib,
    dependencies: [solver_dep, test_support_dep],
  )
  test(
    'solver-' + name,
    program,
    depends: make_book_exe,
    env: solver_test_env,
    protocol: 'tap',
    suite: ['solver'] + suites,
    timeout: 180,
  )
  if name != 'limits'
    test(
      'solver-@0@-in-full'.format(name),
      program,
      args: ['-m', 'slow'],
      depends: make_book_exe,
      env: solver_test_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 3600,
    )
  endif
endforeach
