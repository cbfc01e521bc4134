engine_sources += files('base.c', 'pricing.c', 'ship.c', 'slots.c')
