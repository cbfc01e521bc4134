ui_sources += files(
  'card_list.c',
  'entries.c',
  'lineup.c',
  'menu.c',
  'pack_list.c',
  'pack_page.c',
  'random_pages.c',
  'resume_bar.c',
  'scenario_pages.c',
  'side_models_page.c',
  'start_panel.c',
  'tiles.c',
)
