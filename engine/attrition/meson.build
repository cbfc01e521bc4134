engine_sources += files(
  'battle.c',
  'fight.c',
  'fleets.c',
  'messages.c',
  'outcome.c',
  'scenario.c',
  'tell.c',
)
