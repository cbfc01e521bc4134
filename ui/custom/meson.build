ui_sources += files(
  'battlefield.c',
  'colony.c',
  'custom.c',
  'documents.c',
  'fleets.c',
  'gallery.c',
  'helpers.c',
  'muster.c',
  'overlays.c',
  'rules.c',
  'sides.c',
  'studies.c',
)
