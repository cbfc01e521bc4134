ui_sources += files('captions.c', 'models.c', 'run.c', 'theatre.c', 'transport.c')
