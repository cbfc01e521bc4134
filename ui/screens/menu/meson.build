ui_sources += files('menu.c', 'opponent_choice.c', 'screen_buttons.c')
