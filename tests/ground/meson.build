test(
  'ground',
  executable(
    'test-ground',
    files(
      'ascii_field.c',
      'cases.c',
      'commands.c',
      'examples.c',
      'files.c',
      'properties.c',
      'reference_rules.c',
      'rules.c',
    ),
    dependencies: sim_support,
  ),
  depends: starfray_sim,
  timeout: 300,
)

test(
  'ground-hashes',
  executable('test-ground-hashes', 'hashes.c', dependencies: test_support),
  suite: 'hashes',
)
