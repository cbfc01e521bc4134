ui_sources += files(
  'blasts.c',
  'celebration.c',
  'creature_effects.c',
  'device_effects.c',
  'effects.c',
  'floating_text.c',
  'shots.c',
)
