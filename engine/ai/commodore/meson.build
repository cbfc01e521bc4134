engine_sources += files(
  'appraisal.c',
  'commodore.c',
  'objective_weights.c',
  'salvo_escape.c',
  'square_scores.c',
  'volley_worth.c',
  'withdrawal.c',
)
