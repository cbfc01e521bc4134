# Each folder builds one program from support/main.c and its own suites.
test_runner = declare_dependency(
  sources: files('support/main.c'),
  include_directories: [include_directories('.'), engine_headers],
  compile_args: '-DTESTS_FOLDER="@0@"'.format(meson.current_source_dir()),
  link_args: console_link_args,
  dependencies: check,
)
test_support = declare_dependency(dependencies: [test_runner, starfray_internals])
position_support = declare_dependency(sources: files('support/position.c'), dependencies: test_support)

# Links with either form of the library.
arbitrary_scenarios = declare_dependency(
  sources: files('support/arbitrary_scenario.c'),
  dependencies: test_runner,
)
arbitrary_support = declare_dependency(dependencies: [arbitrary_scenarios, starfray_internals])

scratch_support = declare_dependency(
  sources: files('support/json_path.c', 'support/scratch.c'),
  dependencies: test_support,
)
loading_support = declare_dependency(
  sources: files('support/scenario_loading.c'),
  dependencies: scratch_support,
)
played_battles = declare_dependency(
  sources: files('support/played_battles.c'),
  dependencies: [loading_support, arbitrary_support],
)
sim_support = declare_dependency(
  sources: files('support/sim_program.c'),
  compile_args: '-DSIM_PROGRAM="@0@"'.format(starfray_sim.full_path()),
  dependencies: scratch_support,
)

subdir('core')
subdir('design')
subdir('scenario')
subdir('yaml')
subdir('formats')
subdir('renamed-parts')
subdir('replay')
subdir('tactical')
subdir('ai')
subdir('lab')
subdir('campaign')
subdir('library')
subdir('sim')
subdir('armada')
subdir('attrition')
subdir('ground')
subdir('ports')

# These start programs, which a cross build cannot.
if platform == 'posix'
  subdir('players')
  subdir('packaging')
  if not get_option('ui').disabled()
    subdir('ui')
  endif
  subdir('docs')
endif
