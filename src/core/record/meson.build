core_sources += files(
  'rowan-by-colour.c',
  'rowan-marks.c',
  'rowan-merge.c',
  'rowan-node-store.c',
  'rowan-player-info.c',
  'rowan-record-paths.c',
  'rowan-record.c',
  'rowan-redo-line.c',
  'rowan-saved-game.c',
  'rowan-twins.c',
  'rowan-verdict.c',
)
