test(
  'tactical',
  executable(
    'test-tactical',
    files(
      'arrivals.c',
      'battle_end.c',
      'board.c',
      'cases.c',
      'colony.c',
      'damage.c',
      'devices.c',
      'estimates.c',
      'forecast.c',
      'history.c',
      'monsters.c',
      'objectives.c',
      'queries.c',
      'salvo.c',
      'turn.c',
      'weapon_yield.c',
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
  'figures',
  executable('test-figures', 'figures.c', dependencies: played_battles),
  suite: 'exhaustive',
  timeout: 600,
)

test(
  'hashes',
  executable('test-hashes', 'hashes.c', dependencies: arbitrary_support),
  suite: 'hashes',
  timeout: 600,
)
