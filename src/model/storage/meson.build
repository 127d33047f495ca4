model_sources += files(
  'rowan-document-state.c',
  'rowan-document.c',
  'rowan-file.c',
  'rowan-interchange.c',
  'rowan-keeper.c',
  'rowan-keeping.c',
  'rowan-kept-game.c',
  'rowan-load-request.c',
  'rowan-text-preview.c',
  'rowan-open-games.c',
  'rowan-temporary-file.c',
)
