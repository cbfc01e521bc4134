sdl = [
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  dependency('SDL2_image', version: '>= 2.6', include_type: 'system'),
  dependency('SDL2_ttf', version: '>= 2.0.18', include_type: 'system'),
  # SDL.h otherwise brings in every x86 intrinsic, which is most of the time to compile a file.
  declare_dependency(compile_args: '-DSDL_DISABLE_IMMINTRIN_H'),
]

ui_sources = files('options.c')
subdir('window')
subdir('app')
subdir('screens')
subdir('shared')
subdir('kit')
subdir('platform')

ui_assets = custom_target(
  'ui-assets',
  input: [art_files, font_files],
  output: 'asset_files.c',
  command: [embed, '@OUTPUT@', 'kit/draw/assets.h', 'asset_files', '@INPUT@'],
)

# At -O2, gcc otherwise leaves the loops over rows of pixels as they are.
vectorise = cc.get_supported_arguments('-ftree-vectorize', '-fvect-cost-model=dynamic')
if platform == 'web'
  vectorise += '-msimd128'
endif

# Everything but main, so that tests and benchmarks can drive the game in their own process.
starfray_ui = declare_dependency(
  link_with: static_library(
    'starfray-ui',
    ui_sources,
    ui_assets,
    c_args: [strict_warnings, vectorise],
    dependencies: [starfray, sdl, math, threads, utf8proc],
  ),
  link_args: ui_link_args,
  include_directories: include_directories('.'),
  dependencies: [starfray, sdl, math, threads, utf8proc],
)

if platform == 'web'
  starfray_game = executable(
    'game',
    'web_main.c',
    c_args: strict_warnings,
    dependencies: starfray_ui,
    link_depends: page_calls,
  )
  subdir_done()
endif

starfray_game = executable(
  'starfray',
  'main.c',
  program_resources.get('starfray', []),
  c_args: strict_warnings,
  dependencies: starfray_ui,
  win_subsystem: 'windows',
  install: true,
)
