font_files = files('Play-Bold.ttf', 'Play-Regular.ttf')
