engine_sources = []
subdir('core')
subdir('design')
subdir('tactical')
subdir('ai')
subdir('armada')
subdir('attrition')
subdir('ground')
subdir('scenario')
subdir('lab')
subdir('platform')
subdir('os')
subdir('json')
subdir('yaml')
subdir('formats')
subdir('import')
subdir('replay')
subdir('campaign')

public_headers = include_directories('include')
engine_headers = include_directories('.', 'include')
engine_dependencies = [math, threads, yaml, jansson, utf8proc]

internals = static_library(
  'starfray-internals',
  engine_sources,
  c_args: [strict_warnings, '-DSTARFRAY_VERSION="@0@"'.format(meson.project_version())],
  include_directories: engine_headers,
  dependencies: engine_dependencies,
  gnu_symbol_visibility: 'hidden',
)

# One object in which only the fray_ names are global, so that no name inside the engine can clash
# with a program's own. That takes ELF objects and objcopy; other systems get the library as it is.
objcopy = find_program('objcopy', required: false)
archive = {'link_whole': internals}
is_sealed = objcopy.found() and platform == 'posix' and host_machine.system() != 'darwin'
if is_sealed
  merged = custom_target(
    input: internals,
    output: 'merged.o',
    command: [find_program('ld'), '-r', '--whole-archive', '@INPUT@', '-o', '@OUTPUT@'],
  )
  sealed = custom_target(
    input: merged,
    output: 'starfray.o',
    command: [objcopy, '--wildcard', '--keep-global-symbol=fray_*', '@INPUT@', '@OUTPUT@'],
  )
  archive = {'sources': sealed}
endif
libstarfray = static_library(
  'starfray',
  kwargs: archive,
  dependencies: engine_dependencies,
  install: true,
)

# Made of the same objects. Structs may grow in any minor release, so each has its own soname.
if platform == 'posix'
  release = meson.project_version().split('.')
  shared_library(
    'starfray',
    link_whole: internals,
    dependencies: engine_dependencies,
    version: meson.project_version(),
    soversion: '@0@.@1@'.format(release[0], release[1]),
    install: true,
  )
endif

install_subdir('include/starfray', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  name: 'Starfray',
  filebase: 'starfray',
  description: 'A deterministic engine for turn-based space battles',
  libraries: ['-L${libdir}', '-lstarfray'],
  libraries_private: engine_dependencies,
)

# What programs use: the public headers only. A library that is not sealed is linked whole, so that
# a clash of names is an error, and the engine never calls a program's function for its own.
starfray = declare_dependency(
  kwargs: {(is_sealed ? 'link_with' : 'link_whole'): libstarfray},
  link_args: engine_link_args,
  include_directories: public_headers,
)

# What unit tests use: they may reach inside.
starfray_internals = declare_dependency(
  link_with: internals,
  link_args: engine_link_args,
  include_directories: engine_headers,
  dependencies: engine_dependencies,
)
