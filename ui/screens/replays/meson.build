ui_sources += files('replay_job.c', 'replay_summary.c', 'replays.c')
