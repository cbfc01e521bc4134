# The system's own first, since that is where its packages put jsonschema and yaml.
python = find_program('/usr/bin/python3', 'python3')
columns = executable('print-columns', 'print_columns.c', dependencies: starfray_internals)

test(
  'schemas',
  python,
  args: [files('test_schemas.py'), starfray_sim, columns, meson.project_source_root(), schemas],
  timeout: 120,
)

test('sim-man-page', python, args: [files('test_man_page.py'), starfray_sim, sim_man_page])
if not get_option('ui').disabled()
  test('game-man-page', python, args: [files('test_man_page.py'), starfray_game, game_man_page])
endif
