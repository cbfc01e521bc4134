# How a program runs under node, with the machine's own files. Only tests do so.
node_program = declare_dependency(
  link_args: ['-sNODERAWFS', '-sEXIT_RUNTIME', '-sINITIAL_MEMORY=512MB', '-sPTHREAD_POOL_SIZE=2'],
)
sim_platform = declare_dependency(
  sources: files('../posix/stop_signals.c', '../posix/terminal.c'),
  dependencies: node_program,
)
