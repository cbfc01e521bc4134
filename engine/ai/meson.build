subdir('captain')
subdir('value')
subdir('commodore')
subdir('admiral')
subdir('reasons')
subdir('review')
engine_sources += files(
  'cadet.c',
  'computer_player.c',
  'danger.c',
  'prospects.c',
  'safe_advance.c',
)

embed_weights = find_program('embed_weights.py')
engine_sources += custom_target(
  input: commodore_weights,
  output: 'commodore_style.c',
  command: [embed_weights, '@INPUT@', '@OUTPUT@', 'ai/commodore/style.h', 'style', 'commodore_style'],
)
engine_sources += custom_target(
  input: value_weights,
  output: 'trained_network.c',
  command: [
    embed_weights, '@INPUT@', '@OUTPUT@', 'ai/value/value_network.h', 'value_network', 'trained_network',
  ],
)
