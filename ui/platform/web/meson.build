ui_sources += files(
  '../posix/files.c',
  '../posix/local_time.c',
  '../posix/path_forms.c',
  'clipboard.c',
  'console.c',
  'display.c',
  'endings.c',
  'folder_locks.c',
  'input.c',
  'limited_work.c',
  'page.c',
  'processors.c',
  'shortcut_names.c',
  'sound_device.c',
  'system_fonts.c',
  'text_entry.c',
  'transfers.c',
  'user_folders.c',
)

page_calls = files('page_calls.js')
game_calls = [
  'lose_mouse',
  'move_mouse',
  'open_file',
  'press_key',
  'press_mouse',
  'refresh',
  'render_sound',
  'resize',
  'touch',
  'turn_wheel',
  'type',
  'work',
]

# The copy of the game that does limited work could not start the workers of a pool.
assert(get_option('c_thread_count') == 0, 'The cross file must set c_thread_count = 0.')

# `main` runs in a worker, where it may wait, and the page's thread stays free. Meson passes no -O
# to the linker.
ui_link_args = [
  '-O2',
  # A browser optimises a function only for its next call, so nothing must be inlined into the loop
  # that never returns.
  '-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20',
  '--js-library=' + meson.current_source_dir() / 'page_calls.js',
  '-sPROXY_TO_PTHREAD',
  '-sDEFAULT_PTHREAD_STACK_SIZE=2MB',
  '-sINITIAL_MEMORY=64MB',
  '-sALLOW_MEMORY_GROWTH',
  '-sMAXIMUM_MEMORY=1GB',
  '-Wno-pthreads-mem-growth',
  '-sENVIRONMENT=web,worker',
  '-sMODULARIZE',
  '-sEXPORT_NAME=createGame',
  '-sINVOKE_RUN=0',
  '-sDYNAMIC_EXECUTION=0',
  '-sEXPORTED_FUNCTIONS=_main,_malloc,_free,_game_' + ',_game_'.join(game_calls),
  '-sEXPORTED_RUNTIME_METHODS=FS,callMain,UTF8ToString,allocateUTF8',
]
