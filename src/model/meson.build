model_sources = files(
)

subdir('coach')
subdir('game')
subdir('library')
subdir('players')
subdir('storage')
subdir('study')
subdir('training')
subdir('tree')
subdir('wording')

model_deps = [engine_dep, formats_dep, gio_dep, sqlite_dep]

model_lib = static_library(
  'rowan-model',
  model_sources,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
