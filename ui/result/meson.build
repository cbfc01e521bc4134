ui_sources += files('charts.c', 'losses.c', 'result.c', 'tally.c')
