engine_sources += files(
  'admiral.c',
  'appraisal.c',
  'approach_target.c',
  'cadet.c',
  'candidate_plans.c',
  'captain.c',
  'commodore.c',
  'damage_estimate.c',
  'decision_text.c',
  'expected_losses.c',
  'explanation.c',
  'fight_estimate.c',
  'firepower.c',
  'firing_reasons.c',
  'move_reasons.c',
  'movement.c',
  'computer_player.c',
  'playout.c',
  'reason_text.c',
  'retreat.c',
  'retreat_reasons.c',
  'safe_advance.c',
  'safe_square.c',
  'salvo_dodge.c',
  'salvo_escape.c',
  'scoring.c',
  'square_scores.c',
  'targeting.c',
  'turn_plan.c',
  'value_features.c',
  'value_network.c',
  'volley_worth.c',
)

embed_weights = find_program('embed_weights.py')
engine_sources += custom_target(
  input: commodore_weights,
  output: 'commodore_style.c',
  command: [embed_weights, '@INPUT@', '@OUTPUT@', 'ai/style.h', 'style', 'commodore_style'],
)
engine_sources += custom_target(
  input: value_weights,
  output: 'trained_network.c',
  command: [
    embed_weights, '@INPUT@', '@OUTPUT@', 'ai/value_network.h', 'value_network', 'trained_network',
  ],
)
