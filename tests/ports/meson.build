executable('small-bot', 'small_bot.c', c_args: strict_warnings, build_by_default: false)
