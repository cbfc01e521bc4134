ui_sources += files('replays.c')
