ui_sources += files('board.c')
