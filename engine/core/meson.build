engine_sources += files('dice.c', 'error.c', 'scenario.c', 'text.c')
