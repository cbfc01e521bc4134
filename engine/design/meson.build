engine_sources += files(
  'catalogue.c',
  'catalogue_columns.c',
  'catalogue_names.c',
  'catalogue_stock.c',
  'designer.c',
  'device_types.c',
  'enemy_survey.c',
  'fleet_art.c',
  'fleet_design.c',
  'known_parts.c',
  'max_counts.c',
  'miniaturization.c',
  'missile_base.c',
  'part_aliases.c',
  'part_choice.c',
  'part_lookup.c',
  'ship_ratings.c',
  'slots.c',
  'stock_art.c',
)
engine_sources += custom_target(
  input: catalogue_tables,
  output: 'embedded_catalogue.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_catalogue', '@INPUT@'],
)
engine_sources += custom_target(
  input: [first_release_table, alias_table],
  output: 'embedded_part_names.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_part_names', '@INPUT@'],
)
