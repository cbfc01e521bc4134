engine_sources += files(
  'bot_answers.c',
  'bot_connection.c',
  'bot_player.c',
  'bot_session.c',
  'comparison.c',
  'decision_json.c',
  'played_replay.c',
  'reader.c',
  'recorder.c',
  'stored_scenario.c',
  'text_log.c',
  'writer.c',
)
