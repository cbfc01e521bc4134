# The libraries as static archives with pkg-config files, from sources that ../build.sh unpacks.
# Their own builds would first spend minutes on checks whose answers are known for each target.
project(
  'starfray-libraries',
  'c',
  meson_version: '>= 0.63',
  default_options: ['optimization=1', 'debug=false', 'warning_level=0', 'libdir=lib'],
)

# Without the last, SDL.h brings in every x86 intrinsic, which is most of the time to compile a file.
add_project_arguments('-w', '-ffunction-sections', '-DSDL_DISABLE_IMMINTRIN_H', language: 'c')

sources = get_option('sources')
system = host_machine.system()

# For each library, by its pkg-config name:
#   `files`, shell patterns for its C files, and `headers`, those to install;
#   `includes` and `arguments` to compile it, and `users_arguments` for what includes it;
#   `requires`, other libraries here, and `links`, the system's.
libraries = {}
subdir('engine')
if get_option('game')
  subdir('game')
endif

foreach name, library : libraries
  listed = run_command('sh', '-c', 'cd "$0" && ls -d $*', sources, library['files'], check: true)
  c_files = []
  foreach file : listed.stdout().split()
    c_files += sources / file
  endforeach
  includes = []
  foreach folder : library.get('includes', [])
    includes += '-I' + sources / folder
  endforeach
  foreach header : library.get('headers', [])
    install_headers(sources / header)
  endforeach
  archive = static_library(
    name,
    c_files,
    c_args: [includes, library.get('arguments', []), library.get('users_arguments', [])],
    include_directories: get_option('game') ? ['engine', 'game'] : ['engine'],
    install: true,
  )
  import('pkgconfig').generate(
    archive,
    name: name,
    description: name,
    version: run_command('dpkg-parsechangelog', '-S', 'Version', '-l',
                         sources / library['files'][0].split('/')[0] / 'debian/changelog',
                         check: true).stdout().split('+')[0].split('-')[0],
    extra_cflags: library.get('users_arguments', []),
    requires: library.get('requires', []),
    libraries: library.get('links', []),
  )
endforeach
