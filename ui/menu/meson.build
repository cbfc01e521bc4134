ui_sources += files('card.c', 'menu.c', 'opponent.c', 'places.c')
