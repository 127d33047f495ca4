model_sources += files(
  'rowan-document-state.c',
  'rowan-document.c',
  'rowan-draft-file.c',
  'rowan-draft-folder.c',
  'rowan-drafts.c',
  'rowan-file.c',
  'rowan-interchange.c',
  'rowan-load-request.c',
  'rowan-temporary-file.c',
)
