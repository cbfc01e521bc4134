ui_sources += files('app.c', 'input.c', 'screen_table.c')
