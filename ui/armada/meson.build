ui_sources += files(
  'account.c',
  'armada.c',
  'census.c',
  'editor.c',
  'formation.c',
  'looks.c',
  'outlook.c',
  'report.c',
  'rules.c',
  'stage.c',
  'volley.c',
)
