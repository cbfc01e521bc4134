engine_sources += files(
  'decimal.c',
  'dice.c',
  'error.c',
  'member.c',
  'name_matching.c',
  'text.c',
  'tsv.c',
)
