test(
  'core',
  executable(
    'test-core',
    'cases.c',
    'test_dice.c',
    'test_error.c',
    'test_numbers.c',
    'test_scenario.c',
    'test_text.c',
    dependencies: test_support,
  ),
  timeout: 120,
)
