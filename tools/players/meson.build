# These reach inside the engine for the commodore's weights and the learned value.
player_tools_library = static_library(
  'player-tools',
  files(
    'adam.c',
    'exercises.c',
    'fleets.c',
    'match.c',
    'parallel.c',
    'player.c',
    'released.c',
    'scripted.c',
    'train_value.c',
    'tune_style.c',
    'watching.c',
  ),
  c_args: strict_warnings,
  dependencies: starfray_internals,
  build_by_default: false,
)
player_tools = declare_dependency(
  link_with: player_tools_library,
  include_directories: '.',
  dependencies: [starfray_internals, dependency('dl')],
)
foreach name : ['league', 'train']
  executable(
    name,
    name + '.c',
    c_args: strict_warnings,
    dependencies: player_tools,
    build_by_default: check.found(),
  )
endforeach
executable(
  'review_benchmark',
  'review_benchmark.c',
  c_args: strict_warnings,
  dependencies: starfray,
  build_by_default: check.found(),
)
