ui_sources += files('file_bar.c', 'scenario_document.c', 'scenario_editor.c')
