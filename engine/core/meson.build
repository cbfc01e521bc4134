engine_sources += files(
  'battle_model.c',
  'decimal.c',
  'dice.c',
  'enum_names.c',
  'error.c',
  'growing_text.c',
  'stopping.c',
  'struct_member.c',
  'name_matching.c',
  'player_parsing.c',
  'text.c',
  'tsv.c',
)
