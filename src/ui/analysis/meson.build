ui_sources += files(
  'rowan-analysis-actions.c',
  'rowan-analysis-options.c',
  'rowan-analysis-panel.c',
  'rowan-explorer-panel.c',
  'rowan-tally-bar.c',
  'rowan-win-panel.c',
)
