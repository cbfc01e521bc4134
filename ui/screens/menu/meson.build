ui_sources += files('menu.c', 'pack_bar.c', 'pack_list.c', 'resume_bar.c', 'screen_buttons.c')
