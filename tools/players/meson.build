# These reach inside the engine for the commodore's weights and the learned value.
player_tools = static_library(
  'player-tools',
  files(
    'adam.c',
    'exercises.c',
    'fleets.c',
    'parallel.c',
    'player.c',
    'scripted.c',
    'tune_style.c',
  ),
  c_args: strict_warnings,
  dependencies: starfray_internals,
  build_by_default: false,
)
league = executable(
  'league',
  files('league.c', 'match.c', 'released.c', 'watching.c'),
  c_args: strict_warnings,
  link_with: player_tools,
  dependencies: [starfray_internals, dependency('dl')],
  build_by_default: false,
)
train = executable(
  'train',
  files('train.c', 'train_value.c'),
  c_args: strict_warnings,
  link_with: player_tools,
  dependencies: starfray_internals,
  build_by_default: false,
)
