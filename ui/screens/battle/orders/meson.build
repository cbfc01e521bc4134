ui_sources += files(
  'auto_play.c',
  'bank_selection.c',
  'click_plan.c',
  'click_plan_text.c',
  'hint.c',
  'orders.c',
  'seek.c',
  'standing_orders.c',
)
