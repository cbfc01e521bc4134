ui_sources += files('chance.c', 'deed.c', 'fortunes.c', 'position.c', 'thought.c')
