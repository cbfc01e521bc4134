ui_sources += files(
  'camera.c',
  'fight.c',
  'ground.c',
  'painter.c',
  'panels.c',
  'stage.c',
  'terrain.c',
)
