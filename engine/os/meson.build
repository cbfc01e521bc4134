engine_sources += files(
  'atomic_write.c',
  'file_text.c',
  'fresh_seed.c',
)
