engine_sources += files(
  'approach_target.c',
  'captain.c',
  'damage_estimate.c',
  'fight_estimate.c',
  'kill_times.c',
  'movement.c',
  'retreat.c',
  'retreat_risks.c',
  'safe_square.c',
  'salvo_dodge.c',
  'scoring.c',
  'targeting.c',
)
