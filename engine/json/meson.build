engine_sources += files(
  'armada.c',
  'attrition.c',
  'counter.c',
  'designs.c',
  'ground.c',
  'lab.c',
  'outcome.c',
  'properties.c',
  'sweeps.c',
  'tactical.c',
  'values.c',
)
