model_sources += files(
  'rowan-analysis.c',
  'rowan-grading.c',
  'rowan-hint.c',
  'rowan-hinter.c',
  'rowan-prover.c',
  'rowan-review.c',
  'rowan-search-pool.c',
  'rowan-turn-grader.c',
)
