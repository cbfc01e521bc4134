engine_sources += files(
  'arena.c',
  'counter.c',
  'counter_candidates.c',
  'odds.c',
  'options.c',
  'statistics.c',
  'totals.c',
  'tournament.c',
  'worker_pool.c',
)
