ui_sources += files('button.c', 'chart.c', 'dialog.c', 'gui.c', 'scroll.c')
