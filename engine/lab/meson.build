engine_sources += files(
  'arena.c',
  'counter_search.c',
  'counter_candidates.c',
  'odds.c',
  'options.c',
  'statistics.c',
  'totals.c',
  'tournament.c',
  'worker_pool.c',
)
