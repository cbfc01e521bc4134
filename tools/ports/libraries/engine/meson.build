# What the engine and its tests need.
configure_file(
  output: 'config.h',
  configuration: {
    'YAML_VERSION_MAJOR': 0,
    'YAML_VERSION_MINOR': 2,
    'YAML_VERSION_PATCH': 5,
    'YAML_VERSION_STRING': '"0.2.5"',
  },
)
configure_file(output: 'jansson_private_config.h', configuration: {})
configure_file(
  input: sources / 'jansson/src/jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'json_have_atomic_builtins': 1,
    'json_have_localeconv': 1,
    'json_have_long_long': 1,
    'json_have_sync_builtins': 1,
    'json_inline': 'inline',
    'var': '',
  },
  install_dir: get_option('includedir'),
)

libraries += {
  'yaml-0.1': {
    'files': ['libyaml/src/*.c'],
    'headers': ['libyaml/include/yaml.h'],
    'includes': ['libyaml/include'],
    'arguments': ['-DHAVE_CONFIG_H'],
    'users_arguments': ['-DYAML_DECLARE_STATIC'],
  },
  'jansson': {
    'files': ['jansson/src/*.c'],
    'headers': ['jansson/src/jansson.h'],
    'arguments': ['-DHAVE_ATOMIC_BUILTINS', '-DHAVE_STDINT_H', '-DHAVE_SYS_TYPES_H', '-DHAVE_UNISTD_H'],
  },
  'libutf8proc': {
    'files': ['utf8proc/utf8proc.c'],
    'headers': ['utf8proc/utf8proc.h'],
    'users_arguments': ['-DUTF8PROC_STATIC'],
  },
}

# Check, without fork: a suite runs in one process, and its tests have no time limits.
check_arguments = ['-D_GNU_SOURCE', '-D_POSIX_THREAD_SAFE_FUNCTIONS', '-DHAVE_FORK=0', '-DENABLE_SUBUNIT=0']
foreach present : [
  'DECL_ALARM', 'DECL_LOCALTIME_R', 'DECL_STRDUP', 'DECL_STRSIGNAL', 'GETLINE', 'GETPID', 'GETTIMEOFDAY',
  'MALLOC', 'MKSTEMP', 'REALLOC', 'SNPRINTF', 'STDARG_H', 'STDINT_H', 'SYS_TIME_H', 'UNISTD_H', 'VSNPRINTF',
]
  check_arguments += '-DHAVE_@0@=1'.format(present)
endforeach
libraries += {
  'check': {
    'files': ['check/src/*.c'] + (system == 'windows' ? ['check/lib/getline.c'] : []),
    'headers': ['check/src/check.h', 'check/check_stdint.h'],
    'includes': ['check', 'check/src'],
    'arguments': check_arguments + ['-include', 'time.h'] + (system == 'windows' ? ['-Dtimer_t=int'] : []),
  },
}
