engine_sources += files(
  'battle.c',
  'cell_set.c',
  'droid.c',
  'droid_groups.c',
  'jedi.c',
  'outcome.c',
  'scenario.c',
  'step.c',
  'tile_index.c',
)
