formats_sources += files(
  'rowan-sgf-file.c',
  'rowan-sgf-info.c',
  'rowan-sgf-reader.c',
  'rowan-sgf-writer.c',
)
