ui_sources += files(
  'best_runs.c',
  'challenge_store.c',
  'design_library.c',
  'design_pages.c',
  'document.c',
  'recovery.c',
  'replay_store.c',
  'saved_settings.c',
  'settings.c',
  'settings_file.c',
)
