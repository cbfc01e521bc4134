engine_sources += files(
  'child_process.c',
  'file_system.c',
  'linux_memory.c',
  'machine.c',
  'random_device.c',
)
engine_link_args = []
