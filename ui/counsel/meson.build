ui_sources += files('chance.c', 'fortunes.c', 'position.c', 'thought.c')
