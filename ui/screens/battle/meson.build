ui_sources += files('battle.c', 'clock.c')
subdir('orders')
subdir('panels')
subdir('playback')
