core_lib = static_library(
  'rowan-core',
  files(
    'rowan-cell.c',
    'rowan-error.c',
    'rowan-line.c',
    'rowan-locale.c',
    'rowan-opening.c',
    'rowan-player.c',
    'rowan-position.c',
    'rowan-record-paths.c',
    'rowan-record.c',
    'rowan-renju.c',
    'rowan-rules.c',
    'rowan-saved-game.c',
    'rowan-search.c',
    'rowan-text.c',
    'rowan-threat.c',
    'rowan-verdict.c',
  ),
  include_directories: rowan_includes,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: rowan_includes,
  dependencies: glib_dep,
)
