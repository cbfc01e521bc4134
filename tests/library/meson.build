# As a game would use it: linked with the library itself, through the public headers.
test(
  'library',
  executable(
    'test-library',
    files(
      'embedding.c',
      'misuse.c',
      'old_files.c',
      'queries.c',
    ),
    c_args: '-DCAMPAIGN_EXAMPLE="@0@"'.format(campaign_example.full_path()),
    dependencies: [test_runner, starfray, threads],
  ),
  depends: campaign_example,
  timeout: 300,
)
