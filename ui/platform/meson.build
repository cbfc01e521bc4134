ui_sources += files(
  'display_loss.c',
  'long_work.c',
  'quit_signals.c',
  'speaker.c',
  'text_input.c',
  'window.c',
)
