engine_sources += files(
  'attrition_keys.c',
  'component_writer.c',
  'components.c',
  'designs.c',
  'document.c',
  'emitter.c',
  'fields.c',
  'inputs.c',
  'json.c',
  'json_answers.c',
  'json_attrition.c',
  'json_battle.c',
  'json_designs.c',
  'json_lab.c',
  'json_outcome.c',
  'load.c',
  'node.c',
  'reader.c',
  'replay_lines.c',
  'replay_reader.c',
  'save.c',
  'scenarios.c',
  'seed.c',
  'session.c',
  'source.c',
  'stock.c',
  'store.c',
  'tactical_keys.c',
  'writer.c',
)

foreach name, stock : {'designs': stock_design_files} + stock_scenario_files
  engine_sources += custom_target(
    input: stock,
    output: 'embedded_@0@.c'.format(name),
    command: [embed, '--stems', '@OUTPUT@', 'core/embedded.h', 'embedded_' + name, '@INPUT@'],
  )
endforeach
