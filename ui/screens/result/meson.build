ui_sources += files(
  'charts.c',
  'loss_table.c',
  'result.c',
  'totals.c',
  'win_chance_review.c',
)
