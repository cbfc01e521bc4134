test(
  'ai',
  executable(
    'test-ai',
    files('admiral.c', 'captain.c', 'cases.c', 'fights.c'),
    dependencies: [position_support, wild_support],
  ),
  timeout: 600,
)
