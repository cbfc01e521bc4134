ui_sources += files(
  'console.c',
  'display_loss.c',
  'files.c',
  'folder_locks.c',
  'limited_work.c',
  'local_time.c',
  'path_forms.c',
  'quit_signals.c',
  'system_fonts.c',
  'user_folders.c',
  'wide_paths.c',
)
