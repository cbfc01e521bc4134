# What the game needs besides. SDL brings its configuration for Windows and the browser. For Linux it
# must find the headers of X11, Wayland and the sound servers, so its own CMake builds it.
sdl_folders = [
  '.', 'atomic', 'audio', 'audio/disk', 'audio/dummy', 'cpuinfo', 'dynapi', 'events', 'file', 'haptic',
  'hidapi', 'joystick', 'joystick/dummy', 'haptic/dummy', 'libm', 'locale', 'misc', 'power', 'render', 'render/software',
  'sensor', 'sensor/dummy', 'stdlib', 'thread', 'timer', 'video', 'video/dummy', 'video/yuv2rgb',
]
sdl_files = []
sdl_links = []
if system == 'windows'
  sdl_folders += [
    'audio/directsound', 'audio/wasapi', 'audio/winmm', 'core/windows', 'filesystem/windows', 'loadso/windows',
    'locale/windows', 'misc/windows', 'power/windows', 'render/direct3d*', 'thread/windows',
    'timer/windows', 'video/windows',
  ]
  sdl_files += 'libsdl2/src/thread/generic/SDL_syscond.c'
  foreach name : [
    'advapi32', 'gdi32', 'imm32', 'ole32', 'oleaut32', 'setupapi', 'shell32', 'user32', 'uuid', 'version', 'winmm',
  ]
    sdl_links += '-l' + name
  endforeach
elif system == 'emscripten'
  sdl_folders += ['*/emscripten', 'loadso/dlopen', 'thread/pthread', 'timer/unix']
endif
foreach folder : sdl_folders
  sdl_files += 'libsdl2/src' / folder / '*.c'
endforeach

sdl_headers = ['libsdl2/include']
if system == 'linux'
  sdl_arguments = ['-I' + get_option('prefix') / 'include/SDL2']
  sdl_headers = []
else
  sdl_arguments = []
  install_subdir(sources / 'libsdl2/include', install_dir: get_option('includedir'), strip_directory: true)
  libraries += {
    'sdl2': {
      'files': sdl_files,
      'includes': sdl_headers,
      'arguments': ['-DSDL_HAVE_BLIT_AUTO=0', '-DSDL_HAVE_YUV=0', '-idirafter', sources / 'libsdl2/src/video/khronos'],
      'users_arguments': ['-DSDL_MAIN_HANDLED'],
      'links': sdl_links,
    },
  }
endif

# FreeType reads TrueType and CFF fonts only, and there is no HarfBuzz: the game draws glyph by glyph.
freetype_files = []
foreach name : [
  'autofit/autofit', 'base/ftbase', 'base/ftbbox', 'base/ftbitmap', 'base/ftdebug', 'base/ftglyph', 'base/ftinit',
  'base/ftmm', 'base/ftstroke', 'base/ftsystem', 'cff/cff', 'gzip/ftgzip', 'psaux/psaux', 'pshinter/pshinter',
  'psnames/psnames', 'sfnt/sfnt', 'smooth/smooth', 'truetype/truetype',
]
  freetype_files += 'freetype/src' / name + '.c'
endforeach
configure_file(input: 'freetype_modules.txt', output: 'freetype_modules.h', copy: true)

libraries += {
  'SDL2_ttf': {
    'files': ['libsdl2-ttf/SDL_ttf.c'] + freetype_files,
    'headers': ['libsdl2-ttf/SDL_ttf.h'],
    'includes': sdl_headers + ['freetype/include'],
    'arguments': sdl_arguments + ['-DFT2_BUILD_LIBRARY', '-DFT_CONFIG_MODULES_H=<freetype_modules.h>'],
    'requires': ['sdl2'],
  },
  # It carries its own code for SVG and PNG.
  'SDL2_image': {
    'files': ['libsdl2-image/IMG*.c'],
    'headers': ['libsdl2-image/SDL_image.h'],
    'includes': sdl_headers,
    'arguments': sdl_arguments + [
      '-DLOAD_PNG', '-DLOAD_SVG', '-DUSE_STBIMAGE', '-DSDL_IMAGE_SAVE_PNG=1', '-DSDL_IMAGE_SAVE_JPG=0',
    ],
    'requires': ['sdl2'],
  },
}
