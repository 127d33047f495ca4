ui_sources += files(
  'rowan-comment-editor.c',
  'rowan-move-list-view.c',
  'rowan-move-row.c',
  'rowan-sidebar.c',
)
