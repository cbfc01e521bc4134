ui_sources += files('desk.c', 'draft.c', 'odds.c', 'odds_panel.c')
