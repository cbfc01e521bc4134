ui_sources += files('mixer.c', 'queue.c', 'sounds.c')
