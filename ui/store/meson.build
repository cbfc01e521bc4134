ui_sources += files('archive.c', 'entries.c', 'folder.c', 'memory.c', 'stamp.c')
