engine_sources += files(
  'atomic_write.c',
  'battle_memory.c',
  'fresh_seed.c',
  'paths.c',
  'read_file.c',
  'steady_clock.c',
)
