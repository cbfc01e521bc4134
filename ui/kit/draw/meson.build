ui_sources += files(
  'art.c',
  'assets.c',
  'backdrop.c',
  'canvas.c',
  'fonts.c',
  'grid.c',
  'image.c',
  'shapes.c',
  'text.c',
)
