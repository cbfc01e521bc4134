# Its commands fight battles by the thousand, which the sanitizers would make slow.
if get_option('b_sanitize') == 'none'
  test(
    'docs',
    find_program('examples.py'),
    args: meson.project_build_root(),
    depends: [starfray_sim, get_variable('starfray_game', [])],
    timeout: 300,
  )
endif
