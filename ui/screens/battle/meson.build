ui_sources += files('battle.c')
subdir('orders')
subdir('panels')
subdir('playback')
