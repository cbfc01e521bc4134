engine_sources += files(
  'armada_format.c',
  'art_format.c',
  'attrition_format.c',
  'challenge_format.c',
  'component_format.c',
  'component_writer.c',
  'design_format.c',
  'file_kind.c',
  'ground_format.c',
  'input_files.c',
  'known_parts_format.c',
  'load.c',
  'loaded_file.c',
  'nested_keys.c',
  'objective_format.c',
  'own_parts.c',
  'pack.c',
  'pack_files.c',
  'pack_format.c',
  'pack_paths.c',
  'picture.c',
  'reader.c',
  'rules_format.c',
  'save.c',
  'scenario_format.c',
  'setting_path.c',
  'settings.c',
  'stock_mods.c',
  'stock_scenarios.c',
  'tactical_format.c',
  'writer.c',
)

stock_files = {
  'campaigns': stock_campaign_files,
  'designs': stock_design_files,
  'mods': stock_mod_files,
}
foreach name, stock : stock_files + stock_scenario_files
  engine_sources += custom_target(
    input: stock,
    output: 'embedded_@0@.c'.format(name),
    command: [embed, '--stems', '@OUTPUT@', 'core/embedded.h', 'embedded_' + name, '@INPUT@'],
  )
endforeach
