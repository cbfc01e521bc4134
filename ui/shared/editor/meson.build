ui_sources += files('scenario_editor.c')
