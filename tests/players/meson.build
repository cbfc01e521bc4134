test(
  'players',
  executable(
    'test-players',
    files('league_and_training.c'),
    dependencies: [position_support, arbitrary_support, player_tools],
  ),
  timeout: 600,
)
