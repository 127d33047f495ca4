ui_sources += files(
  'rowan-play-area.c',
  'rowan-player-chip.c',
  'rowan-stand-in.c',
  'rowan-status-bar.c',
)
