engine_sources = []
subdir('core')
subdir('design')
subdir('tactical')
subdir('ai')
subdir('lab')
subdir('files')

public_headers = include_directories('include')
engine_headers = include_directories('.', 'include')
engine_dependencies = [math, threads, yaml, jansson]

libstarfray = static_library(
  'starfray',
  engine_sources,
  c_args: [strict_warnings, '-DSTARFRAY_VERSION="@0@"'.format(meson.project_version())],
  include_directories: engine_headers,
  dependencies: engine_dependencies,
  gnu_symbol_visibility: 'hidden',
)

# What programs use: the public headers only.
starfray = declare_dependency(link_with: libstarfray, include_directories: public_headers)

# What unit tests use: they may reach inside.
starfray_internals = declare_dependency(
  link_with: libstarfray,
  include_directories: engine_headers,
  dependencies: engine_dependencies,
)
