ui_sources += files('app.c', 'input.c', 'keys.c', 'openings.c', 'screen_table.c')
