ui_sources += files('button.c', 'chart.c', 'dialog.c', 'gui.c', 'scroll.c', 'speed.c')
ui_sources += files('editing.c', 'field.c', 'picker.c')
ui_sources += files('browser.c', 'form.c', 'page.c')
