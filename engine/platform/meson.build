# Each folder adds its sources, and sets `engine_link_args` for the programs that use the engine.
subdir(platform)
