engine_sources += files(
  'battle.c',
  'check.c',
  'fire.c',
  'hosts.c',
  'outcome.c',
  'spoils.c',
  'types.c',
)
engine_sources += custom_target(
  input: armada_tables,
  output: 'embedded_armada_tables.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_armada_tables', '@INPUT@'],
)
