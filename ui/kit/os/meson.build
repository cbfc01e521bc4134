ui_sources += files(
  'dated_files.c',
  'days.c',
  'errors.c',
  'file_stamp.c',
  'folder_listing.c',
  'key_values.c',
  'locked_folder.c',
  'paths.c',
)
