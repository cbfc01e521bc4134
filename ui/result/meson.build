ui_sources += files('charts.c', 'losses.c', 'result.c', 'review.c', 'tally.c')
