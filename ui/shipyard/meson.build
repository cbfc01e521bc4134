ui_sources += files('yard.c')
