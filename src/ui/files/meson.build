ui_sources += files(
  'rowan-add-actions.c',
  'rowan-collection-panel.c',
  'rowan-export-actions.c',
  'rowan-file-filters.c',
  'rowan-open-actions.c',
  'rowan-recent.c',
  'rowan-save-actions.c',
)
