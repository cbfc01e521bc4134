ui_sources += files(
  'bank_selection.c',
  'click_plan.c',
  'click_plan_text.c',
  'hint.c',
  'orders.c',
  'seek.c',
  'standing_orders.c',
)
