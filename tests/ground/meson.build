ground_support = declare_dependency(sources: files('field.c'), dependencies: test_support)

test(
  'ground',
  executable(
    'test-ground',
    files(
      '../sim/program.c',
      'cases.c',
      'commands.c',
      'examples.c',
      'files.c',
      'plain.c',
      'properties.c',
      'rules.c',
    ),
    c_args: '-DSIM_PROGRAM="@0@"'.format(starfray_sim.full_path()),
    dependencies: [ground_support, scratch_support],
  ),
  depends: starfray_sim,
  timeout: 300,
)

test(
  'ground-hashes',
  executable('test-ground-hashes', 'hashes.c', dependencies: test_support),
  suite: 'hashes',
)
