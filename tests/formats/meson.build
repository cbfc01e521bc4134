test(
  'formats',
  executable(
    'test-formats',
    files(
      'cases.c',
      'components.c',
      'errors.c',
      'extreme_values.c',
      'first_names.c',
      'keys_and_spellings.c',
      'limits.c',
      'loading.c',
      'name_lookup.c',
      'saving.c',
      'saving_back.c',
      'screen_names.c',
      'stock_mods.c',
    ),
    dependencies: played_battles,
  ),
  timeout: 300,
)
