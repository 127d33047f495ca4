model_sources += files(
  'rowan-comment-search.c',
  'rowan-merger.c',
  'rowan-transpositions.c',
)
