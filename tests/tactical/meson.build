test(
  'tactical',
  executable(
    'test-tactical',
    files(
      'board.c',
      'cases.c',
      'colony.c',
      'damage.c',
      'device.c',
      'ending.c',
      'forecast.c',
      'queries.c',
      'replay.c',
      'salvo.c',
      'turn.c',
    ),
    dependencies: position_support,
  ),
  timeout: 600,
)

test(
  'properties',
  executable('test-properties', 'properties.c', dependencies: arbitrary_support),
  timeout: 600,
)

test(
  'hashes',
  executable('test-hashes', 'hashes.c', dependencies: arbitrary_support),
  suite: 'hashes',
  timeout: 600,
)
