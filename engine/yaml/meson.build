engine_sources += files(
  'document.c',
  'emitter.c',
  'event_stream.c',
  'node_lookup.c',
  'source_text.c',
  'syntax_errors.c',
)
