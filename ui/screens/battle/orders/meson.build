ui_sources += files(
  'auto_play.c',
  'bank_selection.c',
  'click_plan.c',
  'click_plan_text.c',
  'hint.c',
  'late_input.c',
  'orders.c',
  'refusal_text.c',
  'seek.c',
  'shot_in_hand.c',
  'standing_orders.c',
)
