test(
  'ui',
  executable(
    'test-ui',
    files('cases.c', 'drawing.c', 'orders.c', 'playback.c', 'player.c', 'program.c', 'screens.c'),
    files('effects.c'),
    c_args: [
      '-DSTARFRAY_GAME="@0@"'.format(starfray_game.full_path()),
      '-DSTARFRAY_SIM="@0@"'.format(starfray_sim.full_path()),
    ],
    dependencies: [test_support, starfray_ui],
  ),
  depends: [starfray_game, starfray_sim],
  timeout: 600,
)
