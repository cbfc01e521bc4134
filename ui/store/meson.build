ui_sources += files('archive.c', 'folder.c', 'memory.c')
