ui_sources += files('speaker.c', 'window.c')
