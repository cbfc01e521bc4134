test(
  'sim',
  executable(
    'test-sim',
    files('commands.c', 'lab.c', 'output.c', 'program.c', 'records.c'),
    c_args: '-DSIM_PROGRAM="@0@"'.format(starfray_sim.full_path()),
    dependencies: scratch_support,
  ),
  depends: starfray_sim,
  timeout: 300,
)
