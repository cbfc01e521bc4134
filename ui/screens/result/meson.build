ui_sources += files('charts.c', 'loss_table.c', 'result.c', 'review.c', 'totals.c')
