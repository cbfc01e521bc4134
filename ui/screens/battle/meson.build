ui_sources += files('battle.c', 'ending.c')
subdir('orders')
subdir('panels')
subdir('playback')
