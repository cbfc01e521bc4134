ui_sources += files('app.c', 'input.c', 'keys.c', 'screen_table.c')
