ui_sources += files(
  'design_text.c',
  'match.c',
  'names.c',
  'portraits.c',
  'scenario_card.c',
  'scenarios.c',
  'speed_control.c',
)
subdir('analysis')
subdir('board')
subdir('editor')
subdir('storage')
