ui_sources += files('board.c', 'terrain.c')
