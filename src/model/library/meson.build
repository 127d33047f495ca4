model_sources += files(
  'rowan-library-edit.c',
  'rowan-library-files.c',
  'rowan-library-index.c',
  'rowan-library-item.c',
  'rowan-library-scan.c',
  'rowan-library-search.c',
  'rowan-library.c',
  'rowan-summary.c',
)
