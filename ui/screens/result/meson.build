ui_sources += files(
  'charts.c',
  'ending_text.c',
  'loss_table.c',
  'result.c',
  'totals.c',
  'win_chance_review.c',
)
