engine_sources += files(
  'model_table.c',
  'random_scenario.c',
  'scenario.c',
  'tactical_runner.c',
)
