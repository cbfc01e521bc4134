project(
  'starfray',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.63',
  default_options: [
    'buildtype=debugoptimized',
    'c_std=c11',
    'pkgconfig.relocatable=true',
    'warning_level=2',
  ],
)

cc = meson.get_compiler('c')

# The folder of each platform layer that is built.
platform = {'emscripten': 'web', 'windows': 'windows'}.get(host_machine.system(), 'posix')

# A fused multiply-add rounds differently, and estimates must be the same on every machine.
add_project_arguments('-D_XOPEN_SOURCE=700', '-ffp-contract=off', '-fno-math-errno', language: 'c')

if get_option('fuzz')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fsanitize-coverage-allowlist=' + meson.current_source_dir() / 'tests/fuzz/coverage.txt',
    language: 'c',
  )
endif

# For the source alone: Check's macros do not pass these.
strict_warnings = cc.get_supported_arguments(
  '-Wcast-qual',
  '-Wconversion',
  '-Wdouble-promotion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wpedantic',
  '-Wshadow',
  '-Wsign-conversion',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

math = cc.find_library('m', required: false)
threads = dependency('threads')
yaml = dependency('yaml-0.1')
jansson = dependency('jansson', include_type: 'system')
utf8proc = dependency('libutf8proc')
check = dependency('check', required: get_option('tests'))

embed = find_program('tools/embed.py')

program_resources = {}
if platform == 'windows'
  subdir('packaging/windows')
endif

subdir('assets')
subdir('engine')
subdir('tools')
subdir('examples')
if not get_option('ui').disabled()
  subdir('ui')
  subdir('tools/window')
endif
subdir('packaging')
if check.found()
  subdir('tests')
endif
if get_option('fuzz')
  subdir('tests/fuzz')
endif
