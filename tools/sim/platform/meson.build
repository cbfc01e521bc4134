# Each folder sets `sim_platform_sources`, and `console_link_args` for a program without a window.
subdir(platform)
