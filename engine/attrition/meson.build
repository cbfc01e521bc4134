engine_sources += files(
  'battle.c',
  'fight.c',
  'fleets.c',
  'message_ring.c',
  'message_text.c',
  'outcome.c',
  'scenario.c',
)
