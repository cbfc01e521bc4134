engine_sources += files(
  'decimal.c',
  'dice.c',
  'error.c',
  'member.c',
  'model.c',
  'names.c',
  'rows.c',
  'scenario.c',
  'text.c',
)
