ui_sources += files(
  'art.c',
  'assets.c',
  'backdrop.c',
  'canvas.c',
  'fonts.c',
  'grid.c',
  'image.c',
  'picture_files.c',
  'shapes.c',
  'svg.c',
  'text.c',
)
