model_sources += files(
  'rowan-exercise-source.c',
  'rowan-exercise.c',
  'rowan-progress-file.c',
  'rowan-progress-table.c',
  'rowan-progress.c',
  'rowan-puzzle-source.c',
  'rowan-puzzles.c',
  'rowan-retry-source.c',
  'rowan-scorekeeper.c',
)

model_sources += gnome.compile_resources(
  'rowan-puzzles-resource',
  'rowan-puzzles.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'rowan_puzzles',
)
