ui_sources += files(
  'app_dialogs.c',
  'app_state.c',
  'battle_launch.c',
  'design_text.c',
  'match.c',
  'names.c',
  'navigation.c',
  'open_file.c',
  'portraits.c',
  'scenario_card.c',
  'scenarios.c',
  'speed_control.c',
)
subdir('analysis')
subdir('board')
subdir('editor')
subdir('storage')
