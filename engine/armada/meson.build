engine_sources += files(
  'aftermath.c',
  'battle.c',
  'check.c',
  'fire.c',
  'outcome.c',
  'short_names.c',
  'short_numbers.c',
  'unit_types.c',
  'units.c',
)
engine_sources += custom_target(
  input: armada_tables,
  output: 'embedded_armada_tables.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_armada_tables', '@INPUT@'],
)
