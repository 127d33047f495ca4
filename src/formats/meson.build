formats_lib = static_library(
  'rowan-formats',
  files(
    'rowan-format-error.c',
    'rowan-formats.c',
    'rowan-keyfile.c',
    'rowan-notation.c',
  ),
  dependencies: core_dep,
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: core_dep)
