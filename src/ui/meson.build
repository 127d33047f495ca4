ui_sources = files(
  'rowan-actions.c',
  'rowan-application.c',
  'rowan-engines.c',
  'rowan-messages.c',
  'rowan-settings.c',
  'rowan-shortcuts.c',
  'rowan-window.c',
)

subdir('analysis')
subdir('board')
subdir('compat')
subdir('dialogs')
subdir('files')
subdir('games')
subdir('learn')
subdir('play')
subdir('sidebar')
subdir('study')
subdir('tree')

ui_resources = gnome.compile_resources('rowan-resources', 'rowan.gresource.xml', c_name: 'rowan')

ui_deps = [model_dep, render_dep, gtk_dep, adw_dep, dependency('gmodule-no-export-2.0')]

ui_lib = static_library(
  'rowan-ui',
  ui_sources,
  ui_resources,
  sound_resources,
  dependencies: ui_deps,
)

# Linked whole, because nothing refers to the resources by symbol.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
