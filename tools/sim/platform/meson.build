# Each folder sets `sim_platform` to its sources and link arguments.
subdir(platform)
