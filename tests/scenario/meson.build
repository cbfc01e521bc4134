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
