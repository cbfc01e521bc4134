test(
  'replay',
  executable(
    'test-replay',
    files(
      'bot_protocol.c',
      'cases.c',
      'replay_files.c',
    ),
    dependencies: played_battles,
  ),
  timeout: 300,
)
