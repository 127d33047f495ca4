model_deps = [engine_dep, formats_dep, gio_dep]

puzzles_resource = gnome.compile_resources(
  'rowan-puzzles-resource',
  'rowan-puzzles.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'rowan_puzzles',
)

model_lib = static_library(
  'rowan-model',
  files(
    'rowan-analysis.c',
    'rowan-appraisal.c',
    'rowan-child.c',
    'rowan-clock.c',
    'rowan-commentary.c',
    'rowan-computer.c',
    'rowan-course.c',
    'rowan-dialect.c',
    'rowan-document.c',
    'rowan-draft-file.c',
    'rowan-draft-folder.c',
    'rowan-drafts.c',
    'rowan-exercise.c',
    'rowan-file.c',
    'rowan-game-model.c',
    'rowan-grading.c',
    'rowan-hint.c',
    'rowan-hinter.c',
    'rowan-ledger-file.c',
    'rowan-ledger.c',
    'rowan-match.c',
    'rowan-move-list.c',
    'rowan-narration.c',
    'rowan-outside-searcher.c',
    'rowan-progress.c',
    'rowan-puzzle-course.c',
    'rowan-puzzles.c',
    'rowan-retry-course.c',
    'rowan-review.c',
    'rowan-scorekeeper.c',
    'rowan-searcher.c',
    'rowan-seats.c',
    'rowan-thread-searcher.c',
    'rowan-stored-game.c',
  ),
  puzzles_resource,
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
