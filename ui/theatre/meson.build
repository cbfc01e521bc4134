ui_sources += files('models.c', 'run.c', 'theatre.c', 'transport.c')
