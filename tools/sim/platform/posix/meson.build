sim_platform = declare_dependency(sources: files('stop_signals.c', 'terminal.c'))
