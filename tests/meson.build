# Each folder builds one program from support/main.c and its own suites.
test_support = declare_dependency(
  sources: files('support/main.c'),
  include_directories: include_directories('.'),
  compile_args: '-DTESTS_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: [check, starfray_internals],
)

position_support = declare_dependency(sources: files('support/position.c'), dependencies: test_support)
wild_support = declare_dependency(sources: files('support/wild.c'), dependencies: test_support)

subdir('core')
subdir('design')
subdir('files')
subdir('tactical')
subdir('ai')
subdir('lab')
subdir('sim')
if not get_option('ui').disabled()
  subdir('ui')
endif
