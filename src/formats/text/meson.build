formats_sources += files(
  'rowan-encoding.c',
  'rowan-notation.c',
  'rowan-protocol.c',
  'rowan-seconds.c',
  'rowan-tokens.c',
  'rowan-typed-keys.c',
)
