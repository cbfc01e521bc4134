engine_sources += files(
  'bot_answers.c',
  'bot_session.c',
  'reader.c',
  'text_log.c',
  'writer.c',
)
