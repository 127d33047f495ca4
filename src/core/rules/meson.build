core_sources += files(
  'rowan-cell.c',
  'rowan-opening.c',
  'rowan-position.c',
  'rowan-renju.c',
  'rowan-rules.c',
  'rowan-threat.c',
)
