ui_sources += files(
  'attrition.c',
  'bulletin.c',
  'closeup.c',
  'editor.c',
  'formation.c',
  'map.c',
  'stage.c',
  'volley.c',
)
