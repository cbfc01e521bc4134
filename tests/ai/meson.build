test(
  'ai',
  executable(
    'test-ai',
    files('admiral.c', 'captain.c', 'cases.c', 'random_battles.c', 'safe_advance.c'),
    files('reason_claims.c', 'reasons.c'),
    dependencies: [position_support, arbitrary_support],
  ),
  timeout: 600,
)
