ui_sources += files(
  'auto_design.c',
  'design_slots.c',
  'design_tables.c',
  'part_picker.c',
  'part_slots.c',
  'parts_panel.c',
  'picture_chooser.c',
  'ship_panel.c',
  'shipyard.c',
  'tech_panel.c',
  'test_battle.c',
  'test_panel.c',
)
