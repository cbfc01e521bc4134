ui_sources += files('menu.c', 'resume_bar.c', 'screen_buttons.c')
