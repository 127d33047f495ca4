core_sources += files(
  'rowan-cell.c',
  'rowan-line.c',
  'rowan-opening.c',
  'rowan-pattern.c',
  'rowan-position-key.c',
  'rowan-position-state.c',
  'rowan-position.c',
  'rowan-renju.c',
  'rowan-rules.c',
  'rowan-symmetry.c',
  'rowan-tactics.c',
  'rowan-threat.c',
)
