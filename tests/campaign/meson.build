test(
  'campaign',
  executable(
    'test-campaign',
    files(
      'aftermath.c',
      'cases.c',
      'files.c',
      'properties.c',
      'rules.c',
      'suggestions.c',
    ),
    dependencies: scratch_support,
  ),
  timeout: 300,
)
