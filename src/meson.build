# One static library a layer, lowest first. docs/architecture.md says who may use whom.
subdir('core')
subdir('formats')
subdir('engine')
subdir('model')
subdir('render')
subdir('cli')
subdir('ui')
subdir('tools')

rowan_exe = executable('rowan', 'main.c', dependencies: ui_dep, install: true)
