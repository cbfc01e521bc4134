test(
  'replay',
  executable(
    'test-replay',
    files(
      'bot_players.c',
      'bot_protocol.c',
      'cases.c',
      'decisions.c',
      'fairness.c',
      'other_releases.c',
      'replay_files.c',
      'replay_text.c',
    ),
    dependencies: played_battles,
  ),
  timeout: 300,
)
