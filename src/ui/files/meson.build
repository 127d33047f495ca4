ui_sources += files(
  'rowan-export-actions.c',
  'rowan-file-filters.c',
  'rowan-open-actions.c',
  'rowan-recent.c',
  'rowan-save-actions.c',
)
