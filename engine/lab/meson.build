engine_sources += files(
  'arena.c',
  'breeding.c',
  'counter.c',
  'ledger.c',
  'odds.c',
  'options.c',
  'parallel.c',
  'ring.c',
  'statistics.c',
  'tournament.c',
)
