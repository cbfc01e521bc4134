# What Linux, macOS and Windows share, by way of SDL.
ui_sources += files(
  'clipboard.c',
  'display.c',
  'processors.c',
  'shortcut_names.c',
  'sound_device.c',
  'system_glyphs.c',
  'text_entry.c',
  'transfers.c',
)
