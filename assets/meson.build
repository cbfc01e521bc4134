subdir('catalogue')
