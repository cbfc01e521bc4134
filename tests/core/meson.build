test(
  'core',
  executable(
    'test-core',
    files(
      'cases.c',
      'dice.c',
      'error.c',
      'names_and_numbers.c',
      'numbers.c',
      'text.c',
    ),
    dependencies: test_support,
  ),
  timeout: 120,
)
