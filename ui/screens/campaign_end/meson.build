ui_sources += files('campaign_end.c', 'route.c', 'tables.c')
