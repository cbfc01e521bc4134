ui_sources += files('format.c')
