formats_sources += files(
  'rowan-renlib-reader.c',
  'rowan-renlib-writer.c',
)
