ui_sources += files('app.c', 'app_battles.c')
