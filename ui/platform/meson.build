ui_link_args = []
subdir(platform)
if platform != 'web'
  subdir('desktop')
endif
