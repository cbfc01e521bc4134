engine_sources += files(
  'arena.c',
  'bot_battles.c',
  'counter_search.c',
  'counter_candidates.c',
  'odds.c',
  'options.c',
  'sequential_test.c',
  'statistics.c',
  'totals.c',
  'tournament.c',
  'worker_pool.c',
)
