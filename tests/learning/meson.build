study_deps = [test_table_dep, puzzle_tools_dep, render_dep, solver_dep]
study_lib = static_library('rowan-test-study', 'rowan-test-study.c', dependencies: study_deps)

learning_tests = {}
foreach name : ['analysis', 'lessons', 'mistakes', 'progress', 'proofs', 'puzzles', 'review']
  learning_tests += {
    name: executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: study_lib,
      dependencies: study_deps,
    ),
  }
  test(
    name,
    learning_tests[name],
    env: test_env,
    protocol: 'tap',
    suite: 'learning',
    timeout: 180,
  )
endforeach

foreach name : ['proofs', 'puzzles', 'review']
  test(
    'more-' + name,
    learning_tests[name],
    args: ['-m', 'slow'],
    env: test_env,
    protocol: 'tap',
    suite: 'slow',
    timeout: 1800,
  )
endforeach

test('puzzle-sample', prove_puzzles_exe, args: ['--every', '61'], suite: 'learning', timeout: 180)
test('every-puzzle', prove_puzzles_exe, suite: 'slow', timeout: 3600)
