model_sources += files(
  'lessons/rowan-connect4-lessons.c',
  'lessons/rowan-connect6-lessons.c',
  'lessons/rowan-gomoku-lessons.c',
  'lessons/rowan-renju-lessons.c',
  'rowan-exercise-source.c',
  'rowan-exercise.c',
  'rowan-lessons.c',
  'rowan-mistakes.c',
  'rowan-progress-file.c',
  'rowan-progress-table.c',
  'rowan-progress.c',
  'rowan-puzzle-judge.c',
  'rowan-puzzle-source.c',
  'rowan-puzzle-theme.c',
  'rowan-puzzle.c',
  'rowan-puzzles.c',
  'rowan-results.c',
  'rowan-retry-source.c',
  'rowan-scorekeeper.c',
)

model_sources += gnome.compile_resources(
  'rowan-puzzles-resource',
  'rowan-puzzles.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'rowan_puzzles',
)
