ui_sources += files('blasts.c', 'effects.c', 'fields.c', 'shots.c', 'words.c')
