model_deps = [engine_dep, gio_dep]

model_lib = static_library(
  'rowan-model',
  files(
    'rowan-clock.c',
    'rowan-computer.c',
    'rowan-file.c',
    'rowan-game-model.c',
    'rowan-hint.c',
    'rowan-match.c',
    'rowan-move-list.c',
    'rowan-narration.c',
    'rowan-searcher.c',
    'rowan-seats.c',
    'rowan-thread-searcher.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
