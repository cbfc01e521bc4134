ui_sources += files(
  'camera.c',
  'event_effects.c',
  'event_sounds.c',
  'event_timing.c',
  'formation.c',
  'hit_effects.c',
  'log.c',
  'playback.c',
  'scene.c',
  'soft_body_effects.c',
  'weapon_effects.c',
)
