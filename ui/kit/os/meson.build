ui_sources += files('file_stamp.c', 'folder_listing.c', 'paths.c')
