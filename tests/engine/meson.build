engine_test_dep = declare_dependency(
  link_with: static_library(
    'engine-test',
    'engine-test.c',
    dependencies: [test_support_dep, engine_dep],
  ),
  dependencies: [test_support_dep, model_dep],
)

# Those in the suite 'slow' run a second time there, with more cases.
engine_tests = {
  'bench': [],
  'connect6': [],
  'net': [],
  'count': ['slow'],
  'five': ['slow'],
  'hint': [],
  'lines': ['slow'],
  'limits': ['threads'],
  'opening-play': ['slow'],
  'play': ['slow'],
  'prove': ['slow'],
  'scores': ['slow'],
  'thread-searcher': ['threads'],
  'window-counts': [],
}

foreach name, suites : engine_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: engine_test_dep)
  test(
    name,
    program,
    env: test_env,
    protocol: 'tap',
    suite: ['engine'] + ('threads' in suites ? ['threads'] : []),
    timeout: 120,
  )
  if 'slow' in suites
    test(
      name + '-slow',
      program,
      args: ['-m', 'slow'],
      env: test_env,
      protocol: 'tap',
      suite: 'slow',
      timeout: 3600,
    )
  endif
endforeach

test(
  'train-eval',
  python,
  args: [
    files('test_train_eval.py'),
    self_play_exe,
    train_eval_exe,
    files('../../src/engine/nnue/connect6.bin'),
  ],
  env: test_env,
  suite: 'engine',
  timeout: 120,
)

subdir('connect4')
