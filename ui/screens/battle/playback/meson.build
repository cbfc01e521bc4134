ui_sources += files(
  'event_effects.c',
  'event_sounds.c',
  'event_timing.c',
  'hit_effects.c',
  'log.c',
  'playback.c',
  'scene.c',
  'soft_body_effects.c',
  'weapon_effects.c',
)
