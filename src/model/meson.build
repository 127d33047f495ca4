model_deps = [core_dep, gio_dep]

model_lib = static_library(
  'rowan-model',
  files(
    'rowan-file.c',
    'rowan-game-model.c',
    'rowan-searcher.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
