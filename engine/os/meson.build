engine_sources += files(
  'atomic_write.c',
  'fresh_seed.c',
  'read_file.c',
)
