formats_sources = files(
  'rowan-builder.c',
  'rowan-collection.c',
  'rowan-features.c',
  'rowan-format-error.c',
  'rowan-format-table.c',
  'rowan-formats.c',
  'rowan-recognise.c',
)

subdir('import')
subdir('import/renlib')
subdir('import/sgf')
subdir('native')
subdir('text')

formats_lib = static_library(
  'rowan-formats',
  formats_sources,
  dependencies: [core_dep, gio_dep],
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: [core_dep, gio_dep])
