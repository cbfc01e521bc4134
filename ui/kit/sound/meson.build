ui_sources += files('mixer.c', 'sounds.c')
