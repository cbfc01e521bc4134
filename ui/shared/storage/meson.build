ui_sources += files(
  'design_library.c',
  'document.c',
  'replay_store.c',
  'saved_settings.c',
  'settings.c',
)
