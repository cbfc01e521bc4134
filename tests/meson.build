# Each folder builds one program from support/main.c and its own suites.
test_runner = declare_dependency(
  sources: files('support/main.c'),
  include_directories: [include_directories('.'), engine_headers],
  compile_args: '-DTESTS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: check,
)
test_support = declare_dependency(dependencies: [test_runner, starfray_internals])
position_support = declare_dependency(sources: files('support/position.c'), dependencies: test_support)

# Links with either form of the library.
wild_scenarios = declare_dependency(sources: files('support/wild.c'), dependencies: test_runner)
wild_support = declare_dependency(dependencies: [wild_scenarios, starfray_internals])

subdir('core')
subdir('design')
subdir('files')
subdir('tactical')
subdir('ai')
subdir('lab')
subdir('library')
subdir('sim')
subdir('armada')
subdir('attrition')
subdir('ground')
subdir('packaging')
if not get_option('ui').disabled()
  subdir('ui')
endif
subdir('docs')
