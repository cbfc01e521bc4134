ui_sources += files(
  'attrition.c',
  'closeup.c',
  'formation.c',
  'playback.c',
  'round_effects.c',
  'setup_form.c',
  'star_map.c',
  'text_panels.c',
)
