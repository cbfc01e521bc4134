# The static site, which `ninja web-site` leaves in packaging/web/site.
page_files = files(
  '../../assets/art/logo.svg',
  'page/arrivals.js',
  'page/display.js',
  'page/file_tree.js',
  'page/glyphs.js',
  'page/imports.js',
  'page/keyboard.js',
  'page/keys.js',
  'page/limited_work.js',
  'page/loading.js',
  'page/locks.js',
  'page/main.js',
  'page/memory.js',
  'page/messages.js',
  'page/page.css',
  'page/pointer.js',
  'page/sound.js',
  'page/start.js',
  'page/storage.js',
  'page/transfers.js',
  'page/zip.js',
  'workers/work.js',
)

site = custom_target(
  'site',
  input: ['index.html', 'workers/isolate.js', starfray_game, page_files, font_files],
  output: 'site',
  command: [find_program('make_site.py'), '@OUTPUT@', '@INPUT@'],
  build_by_default: true,
)
alias_target('web-site', site)
