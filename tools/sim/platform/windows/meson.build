sim_platform_sources = files('stop_signals.c', 'terminal.c')
console_link_args = []
