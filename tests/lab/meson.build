test(
  'lab',
  executable(
    'test-lab',
    files(
      'cases.c',
      'counter.c',
      'need.c',
      'odds.c',
      'sequential_test.c',
      'statistics.c',
      'sweeps.c',
      'tournament.c',
    ),
    dependencies: scratch_support,
  ),
  timeout: 300,
)
