ui_sources += files('losses.c', 'result.c')
