engine_sources += files(
  '../posix/file_system.c',
  '../posix/random_device.c',
  'child_process.c',
  'machine.c',
)

# The first thread gets the stack that it has on Linux.
engine_link_args = ['-sTOTAL_STACK=8MB']
