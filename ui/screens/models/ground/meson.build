ui_sources += files(
  'camera.c',
  'ground.c',
  'map_view.c',
  'painter.c',
  'playback.c',
  'side_panels.c',
  'terrain.c',
)
