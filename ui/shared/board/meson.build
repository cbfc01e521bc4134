ui_sources += files('board_marks.c', 'board.c', 'terrain.c')
