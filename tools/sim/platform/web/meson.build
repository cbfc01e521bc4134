sim_platform_sources = files('../posix/stop_signals.c', '../posix/terminal.c')

# Such a program runs under node, with the machine's own files. Only tests do that.
console_link_args = [
  '-sEXIT_RUNTIME',
  '-sINITIAL_MEMORY=512MB',
  '-sNODERAWFS',
  '-sPTHREAD_POOL_SIZE=2',
]
