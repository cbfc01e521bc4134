scratch_support = declare_dependency(sources: files('paths.c', 'scratch.c'), dependencies: test_support)

test(
  'files',
  executable(
    'test-files',
    files(
      'cases.c',
      'catalogue.c',
      'components.c',
      'errors.c',
      'extremes.c',
      'forms.c',
      'limits.c',
      'loading.c',
      'protocol.c',
      'reading.c',
      'replays.c',
      'stored.c',
      'words.c',
      'writing.c',
    ),
    dependencies: [scratch_support, wild_support],
  ),
  timeout: 300,
)
