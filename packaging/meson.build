if platform == 'web' and not get_option('ui').disabled()
  subdir('web')
endif

# What is installed besides the programs and the library. The programs read none of it.
top = meson.project_source_root()
data = get_option('datadir') / 'starfray'
manual = get_option('datadir') / 'doc' / 'starfray'

foreach folder : ['armada', 'campaigns', 'catalogue', 'designs', 'mods', 'part-names', 'scenarios']
  install_subdir(top / 'assets' / folder, exclude_files: 'meson.build', install_dir: data)
endforeach
install_data(top / 'assets/fonts/Play-LICENSE.txt', install_dir: data / 'fonts')

schemas = custom_target(
  'schemas',
  input: [catalogue_tables, armada_tables],
  output: [
    'scenario.schema.json',
    'designs.schema.json',
    'mod.schema.json',
    'pack.schema.json',
    'campaign.schema.json',
  ],
  command: [find_program('schemas.py'), '@OUTDIR@', '@INPUT@'],
  install: true,
  install_dir: data / 'schemas',
)

# Laid out as in the source, so that the manual's links hold.
install_data(top / 'README.md', top / 'LICENSE', install_dir: manual)
install_data(top / 'tools/example_bot.py', install_dir: manual / 'tools')
install_symlink('assets', pointing_to: '../../starfray', install_dir: manual)
foreach folder : ['docs', 'examples']
  install_subdir(top / folder, exclude_files: 'meson.build', install_dir: manual)
endforeach

sim_man_page = files('starfray-sim.6')
game_man_page = files('starfray.6')
install_man(sim_man_page)

if not get_option('ui').disabled()
  install_man(game_man_page)
  install_data('starfray.desktop', install_dir: get_option('datadir') / 'applications')
  install_data(
    top / 'assets/art/logo.svg',
    rename: 'starfray.svg',
    install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
  )
endif
