engine_sources += files(
  'atomic_write.c',
  'available_memory.c',
  'battle_memory.c',
  'child_process.c',
  'fresh_seed.c',
  'paths.c',
  'read_file.c',
)
