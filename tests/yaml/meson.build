test(
  'yaml',
  executable(
    'test-yaml',
    files(
      'source_text.c',
    ),
    dependencies: loading_support,
  ),
  timeout: 300,
)
