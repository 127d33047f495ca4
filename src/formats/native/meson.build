formats_sources += files(
  'rowan-ini.c',
  'rowan-keyfile-reader.c',
  'rowan-keyfile-tree.c',
  'rowan-keyfile-values.c',
  'rowan-keyfile-verdict.c',
  'rowan-keyfile-writer.c',
)
