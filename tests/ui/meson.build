test(
  'ui',
  executable(
    'test-ui',
    files(
      'cases.c',
      'drawing.c',
      'effects.c',
      'jobs.c',
      'memory.c',
      'orders.c',
      'playback.c',
      'player.c',
      'program.c',
      'reach.c',
      'screens.c',
      'siege.c',
      'tactics.c',
      'timeline.c',
    ),
    c_args: [
      '-DSTARFRAY_GAME="@0@"'.format(starfray_game.full_path()),
      '-DSTARFRAY_SIM="@0@"'.format(starfray_sim.full_path()),
    ],
    dependencies: [wild_scenarios, starfray_ui],
  ),
  depends: [starfray_game, starfray_sim],
  timeout: 600,
)
