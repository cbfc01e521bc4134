ui_sources += files('menu.c', 'opponent_choice.c', 'resume_bar.c', 'screen_buttons.c')
