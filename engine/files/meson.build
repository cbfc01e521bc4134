engine_sources += files(
  'components.c',
  'designs.c',
  'document.c',
  'inputs.c',
  'json.c',
  'json_designs.c',
  'json_outcome.c',
  'load.c',
  'node.c',
  'reader.c',
  'scenarios.c',
  'seed.c',
  'source.c',
  'stock.c',
)

foreach name, stock : {'designs': stock_design_files, 'scenarios': stock_scenario_files}
  engine_sources += custom_target(
    input: stock,
    output: 'embedded_@0@.c'.format(name),
    command: [embed, '--stems', '@OUTPUT@', 'core/embedded.h', 'embedded_' + name, '@INPUT@'],
  )
endforeach
