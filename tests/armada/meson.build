test(
  'armada',
  executable(
    'test-armada',
    files(
      'aftermath.c',
      'arbitrary_armada.c',
      'cases.c',
      'commands.c',
      'files.c',
      'import.c',
      'import_properties.c',
      'memory.c',
      'newer_units.c',
      'odds.c',
      'properties.c',
      'rules.c',
    ),
    dependencies: [loading_support, sim_support],
  ),
  depends: starfray_sim,
  timeout: 300,
)

test(
  'armada-hashes',
  executable('test-armada-hashes', 'hashes.c', 'arbitrary_armada.c', dependencies: test_support),
  suite: 'hashes',
)
