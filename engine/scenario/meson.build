engine_sources += files(
  'challenge.c',
  'fair_search.c',
  'model_table.c',
  'random_scenario.c',
  'scenario.c',
  'tactical_runner.c',
  'trial_battles.c',
)
