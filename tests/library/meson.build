# Built without -Werror, as a later release may add values to the enums that it switches on.
old_campaign_example = executable(
  'campaign-0.1.0',
  '../format-1/campaign.c',
  dependencies: starfray,
  override_options: 'werror=false',
)

# As a game would use it: linked with the library itself, through the public headers.
test(
  'library',
  executable(
    'test-library',
    files(
      'embedding.c',
      'misuse.c',
      'old_files.c',
      'old_replays.c',
      'queries.c',
      'stopping.c',
    ),
    c_args: [
      '-DCAMPAIGN_EXAMPLE="@0@"'.format(campaign_example.full_path()),
      '-DOLD_CAMPAIGN_EXAMPLE="@0@"'.format(old_campaign_example.full_path()),
    ],
    dependencies: [test_runner, starfray, threads],
  ),
  depends: [campaign_example, old_campaign_example],
  timeout: 300,
)

# The replay code once more, as a later release would have it: with a higher FRAY_ENGINE and one
# more key in every event. These objects take the place of the library's own.
later_events = custom_target(
  input: '../../engine/json/tactical.c',
  output: 'later_events.c',
  command: [find_program('later_engine.py'), '@INPUT@', '@OUTPUT@'],
)
test(
  'later-engine',
  executable(
    'test-later-engine',
    later_events,
    files(
      '../../engine/replay/reader.c',
      '../../engine/replay/writer.c',
      '../../engine/tactical/history.c',
      'later_engine.c',
      'old_replays.c',
    ),
    c_args: ['-include', meson.current_source_dir() / 'later_engine.h'],
    dependencies: sim_support,
  ),
  depends: starfray_sim,
)
