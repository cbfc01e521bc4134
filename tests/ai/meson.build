test(
  'ai',
  executable(
    'test-ai',
    files(
      'admiral.c',
      'captain.c',
      'cases.c',
      'commodore.c',
      'danger.c',
      'danger_samples.c',
      'objectives.c',
      'random_battles.c',
      'reason_claims.c',
      'reasons.c',
      'retreat.c',
      'safe_advance.c',
      'square_maps.c',
      'win_chance.c',
    ),
    dependencies: [position_support, arbitrary_support, loading_support],
  ),
  timeout: 600,
)
