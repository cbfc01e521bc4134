ui_sources += files(
  'app.c',
  'finger_input.c',
  'input.c',
  'keys.c',
  'link.c',
  'openings.c',
  'screen_table.c',
)
