ui_sources += files(
  'errors.c',
  'file_stamp.c',
  'folder_listing.c',
  'paths.c',
  'system_fonts.c',
)
