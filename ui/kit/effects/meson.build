ui_sources += files(
  'blasts.c',
  'device_effects.c',
  'effects.c',
  'floating_text.c',
  'shots.c',
)
