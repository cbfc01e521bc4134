starfray_sim = executable(
  'starfray-sim',
  files(
    'sim/catalogue.c',
    'sim/check.c',
    'sim/colony.c',
    'sim/design.c',
    'sim/main.c',
    'sim/options.c',
    'sim/output.c',
    'sim/run.c',
    'sim/scenarios.c',
    'sim/table.c',
  ),
  c_args: strict_warnings,
  dependencies: [starfray, jansson, math],
  install: true,
)
