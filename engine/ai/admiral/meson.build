engine_sources += files(
  'admiral.c',
  'candidate_plans.c',
  'plan_search.c',
  'playout.c',
  'win_chance.c',
)
