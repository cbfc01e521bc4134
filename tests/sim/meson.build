test(
  'sim',
  executable(
    'test-sim',
    files(
      'bots.c',
      'campaign.c',
      'commands.c',
      'lab_commands.c',
      'output.c',
      'output_files.c',
      'packs.c',
      'replay_commands.c',
      'signals.c',
      'sweep_commands.c',
    ),
    dependencies: sim_support,
  ),
  depends: starfray_sim,
  timeout: 300,
)
