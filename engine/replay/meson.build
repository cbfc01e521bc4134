engine_sources += files(
  'bot_answers.c',
  'bot_session.c',
  'comparison.c',
  'decision_json.c',
  'reader.c',
  'recorder.c',
  'stored_scenario.c',
  'text_log.c',
  'writer.c',
)
