ui_sources += files('format.c', 'text_buffer.c')
