ui_sources += files(
  'button.c',
  'chart.c',
  'dialog.c',
  'file_browser.c',
  'form.c',
  'gui.c',
  'input_field.c',
  'line_editing.c',
  'overlay.c',
  'page_frame.c',
  'picker.c',
  'scroll.c',
)
