subdir(platform)
