test(
  'scenario',
  executable(
    'test-scenario',
    files(
      'scenario.c',
    ),
    dependencies: test_support,
  ),
  timeout: 120,
)

test(
  'fair-fleets',
  executable('test-fair-fleets', files('fair_fleets.c'), dependencies: test_support),
  timeout: 300,
)

test(
  'challenges',
  executable('test-challenges', files('challenges.c'), dependencies: loading_support),
  timeout: 300,
)
