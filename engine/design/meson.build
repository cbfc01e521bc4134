engine_sources += files('base.c', 'pricing.c', 'ship.c', 'slots.c')
engine_sources += files('armory.c', 'designer.c', 'random.c', 'survey.c')
engine_sources += files(
  'catalogue.c',
  'catalogue_columns.c',
  'catalogue_names.c',
  'catalogue_stock.c',
)
engine_sources += custom_target(
  input: catalogue_tables,
  output: 'embedded_catalogue.c',
  command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_catalogue', '@INPUT@'],
)
