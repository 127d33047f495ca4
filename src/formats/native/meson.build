formats_sources += files(
  'rowan-keyfile-marks.c',
  'rowan-keyfile-names.c',
  'rowan-keyfile-notes.c',
  'rowan-keyfile-packed.c',
  'rowan-keyfile-reader.c',
  'rowan-keyfile-tree.c',
  'rowan-keyfile-values.c',
  'rowan-keyfile-verdict.c',
  'rowan-keyfile-writer.c',
)
