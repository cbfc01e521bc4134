ui_sources += files('button.c', 'dialog.c', 'gui.c', 'scroll.c')
