ui_sources += files(
  'battlefield_panel.c',
  'colony_sheet.c',
  'counter_job.c',
  'custom.c',
  'design_picker.c',
  'fill_panel.c',
  'fleet_edits.c',
  'fleet_options.c',
  'fleet_panel.c',
  'pickers.c',
  'rules_sheet.c',
)
