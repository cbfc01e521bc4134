# The icon, version and manifest of each program.
icon = custom_target(
  input: meson.project_source_root() / 'assets/art/logo.svg',
  output: 'starfray.ico',
  command: [find_program('icon.py'), find_program('rsvg-convert'), '@INPUT@', '@OUTPUT@'],
)

foreach name, description : {'starfray': 'Starfray', 'starfray-sim': 'Starfray command line'}
  script = configure_file(
    input: 'program.rc.in',
    output: name + '.rc',
    configuration: {
      'NAME': name,
      'DESCRIPTION': description,
      'VERSION': meson.project_version(),
      'NUMBERS': ','.join(meson.project_version().split('.') + ['0']),
    },
  )
  program_resources += {
    name: import('windows').compile_resources(
      script,
      depends: icon,
      depend_files: 'program.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
