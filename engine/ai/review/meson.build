engine_sources += files(
  'choices.c',
  'luck.c',
  'review.c',
  'sampling.c',
)
