engine_sources += files(
  'fleets.c',
  'import.c',
  'meanings.c',
  'pairing.c',
  'plain_text.c',
  'terms.c',
)
