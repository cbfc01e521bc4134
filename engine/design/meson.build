engine_sources += files(
  'catalogue.c',
  'catalogue_columns.c',
  'catalogue_names.c',
  'catalogue_stock.c',
  'designer.c',
  'device_types.c',
  'enemy_survey.c',
  'fleet_design.c',
  'miniaturization.c',
  'missile_base.c',
  'part_choice.c',
  'ship_ratings.c',
  'slots.c',
)
engine_sources += custom_target(
  input: catalogue_tables,
  output: 'embedded_catalogue.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_catalogue', '@INPUT@'],
)
