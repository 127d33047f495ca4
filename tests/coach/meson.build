oracle_lib = static_library('rowan-test-oracle', 'rowan-test-oracle.c', dependencies: study_deps)

coach_tests = {}
foreach name : ['claims', 'coach']
  coach_tests += {
    name: executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: [oracle_lib, study_lib],
      dependencies: study_deps,
    ),
  }
  test(name, coach_tests[name], env: test_env, protocol: 'tap', suite: 'coach', timeout: 180)
endforeach

test(
  'more-claims',
  coach_tests['claims'],
  args: ['-m', 'slow'],
  env: test_env,
  protocol: 'tap',
  suite: 'slow',
  timeout: 1800,
)
