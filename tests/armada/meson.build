test(
  'armada',
  executable(
    'test-armada',
    files(
      '../files/reading.c',
      '../sim/program.c',
      'cases.c',
      'commands.c',
      'files.c',
      'odds.c',
      'properties.c',
      'rules.c',
      'spoils.c',
      'wild.c',
    ),
    c_args: '-DSIM_PROGRAM="@0@"'.format(starfray_sim.full_path()),
    dependencies: scratch_support,
  ),
  depends: starfray_sim,
  timeout: 300,
)

test(
  'armada-hashes',
  executable('test-armada-hashes', 'hashes.c', 'wild.c', dependencies: test_support),
  suite: 'hashes',
)
