engine_sources += files(
  'ai.c',
  'captain.c',
  'course.c',
  'dodge.c',
  'estimate.c',
  'goal.c',
  'mark.c',
  'race.c',
  'refuge.c',
  'retreat.c',
  'worth.c',
)
