ui_sources += files('board_marks.c', 'board.c', 'opening_board.c', 'terrain.c')
