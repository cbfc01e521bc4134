engine_sources += files('child_process.c', 'file_system.c', 'machine.c', 'system_text.c')

# Every thread gets the stack that it has on Linux.
engine_link_args = ['-Wl,--stack,8388608']
