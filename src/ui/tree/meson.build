ui_sources += files(
  'rowan-comment-finder.c',
  'rowan-diagram-dialog.c',
  'rowan-mark-actions.c',
  'rowan-merge-action.c',
  'rowan-tree-controller.c',
)
