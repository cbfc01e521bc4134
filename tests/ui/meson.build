test_ui = executable(
  'test-ui',
  files(
    '../support/scratch.c',
    'armada.c',
    'attrition.c',
    'browser.c',
    'cases.c',
    'counsel.c',
    'custom.c',
    'drawing.c',
    'effects.c',
    'ground.c',
    'guide.c',
    'jobs.c',
    'memory.c',
    'orders.c',
    'planner.c',
    'playback.c',
    'player.c',
    'program.c',
    'reach.c',
    'scratch.c',
    'screens.c',
    'shipwright.c',
    'shipyard.c',
    'shipyard_files.c',
    'siege.c',
    'tactics.c',
    'theatre.c',
    'timeline.c',
    'typing.c',
  ),
  c_args: [
    '-DSTARFRAY_GAME="@0@"'.format(starfray_game.full_path()),
    '-DSTARFRAY_SIM="@0@"'.format(starfray_sim.full_path()),
  ],
  dependencies: [arbitrary_scenarios, starfray_ui],
)

# Two parts, which Meson runs side by side.
foreach name, choice : {'ui': 'CK_EXCLUDE_TAGS', 'ui-program': 'CK_INCLUDE_TAGS'}
  test(
    name,
    test_ui,
    env: {choice: 'program'},
    depends: [starfray_game, starfray_sim],
    timeout: 600,
  )
endforeach
