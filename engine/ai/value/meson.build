engine_sources += files(
  'firepower.c',
  'value_features.c',
  'value_network.c',
)
