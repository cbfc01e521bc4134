ui_sources += files('campaign_start.c', 'races.c', 'saved_run.c')
