engine_sources += files(
  'battle.c',
  'cell_set.c',
  'droid.c',
  'groups.c',
  'jedi.c',
  'layout.c',
  'outcome.c',
  'step.c',
  'tiles.c',
)
