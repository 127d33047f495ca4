ui_sources += files(
  'rowan-adaptive-bin.c',
  'rowan-alert.c',
  'rowan-cover.c',
  'rowan-dialog.c',
  'rowan-file-chooser.c',
  'rowan-split-view.c',
  'rowan-toast-queue.c',
  'rowan-widget.c',
)
