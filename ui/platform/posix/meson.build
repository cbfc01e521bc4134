ui_sources += files('display_loss.c', 'limited_work.c', 'quit_signals.c', 'system_fonts.c')
