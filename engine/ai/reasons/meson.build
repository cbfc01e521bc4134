engine_sources += files(
  'decision_text.c',
  'expected_losses.c',
  'explanation.c',
  'firing_reasons.c',
  'move_reasons.c',
  'reason_text.c',
  'retreat_reasons.c',
)
