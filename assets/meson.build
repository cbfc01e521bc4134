subdir('catalogue')
subdir('designs')
subdir('scenarios')
