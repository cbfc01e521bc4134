test(
  'ai',
  executable(
    'test-ai',
    files('reason_claims.c', 'reasons.c'),
    files('admiral.c', 'captain.c', 'cases.c', 'random_battles.c', 'retreat.c', 'safe_advance.c'),
    dependencies: [position_support, arbitrary_support, loading_support],
  ),
  timeout: 600,
)
