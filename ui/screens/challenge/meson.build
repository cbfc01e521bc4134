ui_sources += files('challenge.c', 'fleet_panel.c', 'price_panel.c')
