test_ui = executable(
  'test-ui',
  files(
    '../support/scratch.c',
    'analysis.c',
    'armada.c',
    'attrition.c',
    'banks_and_forecasts.c',
    'cases.c',
    'custom.c',
    'custom_driver.c',
    'data_folder.c',
    'drawing.c',
    'driver.c',
    'editors.c',
    'effects.c',
    'every_order.c',
    'file_browser.c',
    'ground.c',
    'jobs.c',
    'mixed_orders.c',
    'model_page.c',
    'navigation.c',
    'orders.c',
    'playback.c',
    'program.c',
    'saving_with_mods.c',
    'screens.c',
    'shipyard.c',
    'shipyard_driver.c',
    'shipyard_files.c',
    'storage.c',
    'timeline.c',
    'tutorial.c',
    'typing.c',
  ),
  c_args: [
    '-DSTARFRAY_GAME="@0@"'.format(starfray_game.full_path()),
    '-DSTARFRAY_SIM="@0@"'.format(starfray_sim.full_path()),
  ],
  dependencies: [arbitrary_scenarios, starfray_ui],
)

# Two parts, which Meson runs side by side.
foreach name, choice : {'ui': 'CK_EXCLUDE_TAGS', 'ui-program': 'CK_INCLUDE_TAGS'}
  test(
    name,
    test_ui,
    env: {choice: 'program'},
    depends: [starfray_game, starfray_sim],
    timeout: 600,
  )
endforeach
