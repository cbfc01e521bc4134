test(
  'attrition',
  executable(
    'test-attrition',
    files(
      '../support/sim_program.c',
      'assaults.c',
      'battle_helpers.c',
      'cases.c',
      'commands.c',
      'fights.c',
      'files.c',
      'fleets.c',
      'message_ring.c',
      'odds.c',
      'properties.c',
    ),
    c_args: '-DSIM_PROGRAM="@0@"'.format(starfray_sim.full_path()),
    dependencies: scratch_support,
  ),
  depends: starfray_sim,
  timeout: 300,
)

test(
  'attrition-hashes',
  executable('test-attrition-hashes', 'hashes.c', 'battle_helpers.c', dependencies: test_support),
  suite: 'hashes',
)
