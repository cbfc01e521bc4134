ui_sources += files(
  'browser.c',
  'button.c',
  'chart.c',
  'dialog.c',
  'editing.c',
  'field.c',
  'form.c',
  'gui.c',
  'page.c',
  'picker.c',
  'scroll.c',
  'speed.c',
)
