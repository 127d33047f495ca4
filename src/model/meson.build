model_deps = [engine_dep, formats_dep, gio_dep]

model_lib = static_library(
  'rowan-model',
  files(
    'rowan-child.c',
    'rowan-clock.c',
    'rowan-computer.c',
    'rowan-dialect.c',
    'rowan-document.c',
    'rowan-draft-file.c',
    'rowan-draft-folder.c',
    'rowan-drafts.c',
    'rowan-file.c',
    'rowan-game-model.c',
    'rowan-hint.c',
    'rowan-hinter.c',
    'rowan-match.c',
    'rowan-move-list.c',
    'rowan-narration.c',
    'rowan-outside-searcher.c',
    'rowan-searcher.c',
    'rowan-seats.c',
    'rowan-thread-searcher.c',
    'rowan-stored-game.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
