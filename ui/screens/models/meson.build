ui_sources += files('captions.c', 'model_page.c', 'phases.c', 'playback_bar.c')
subdir('armada')
subdir('attrition')
subdir('ground')
