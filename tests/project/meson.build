foreach name : ['gettext', 'layers', 'manifest', 'manual', 'potfiles']
  test(name, python, args: files('test_@0@.py'.format(name)), env: test_env, suite: 'project')
endforeach
