ui_sources += files(
  'long_work.c',
  'speaker.c',
  'text_input.c',
  'window.c',
)
