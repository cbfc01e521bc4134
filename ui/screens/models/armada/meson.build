ui_sources += files(
  'armada.c',
  'battle_view.c',
  'fleet_tab.c',
  'formation.c',
  'odds_tab.c',
  'paste.c',
  'report_sheet.c',
  'round_effects.c',
  'rules_tab.c',
  'summary_tab.c',
  'unit_art.c',
  'unit_counts.c',
)
