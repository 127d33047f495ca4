formats_lib = static_library(
  'rowan-formats',
  files(
    'rowan-builder.c',
    'rowan-encoding.c',
    'rowan-format-error.c',
    'rowan-formats.c',
    'rowan-ini.c',
    'rowan-keyfile-reader.c',
    'rowan-keyfile-tree.c',
    'rowan-keyfile-values.c',
    'rowan-keyfile-writer.c',
    'rowan-notation.c',
    'rowan-seconds.c',
  ),
  dependencies: core_dep,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: core_dep)
