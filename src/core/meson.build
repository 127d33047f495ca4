core_sources = files(
  'rowan-error.c',
  'rowan-locale.c',
  'rowan-search.c',
  'rowan-text.c',
)

subdir('record')
subdir('rules')

core_lib = static_library(
  'rowan-core',
  core_sources,
  include_directories: rowan_includes,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: rowan_includes,
  dependencies: glib_dep,
)
