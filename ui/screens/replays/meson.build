ui_sources += files('replay_job.c', 'replays.c')
