fuzz_support = static_library(
  'fuzz-support',
  files('fuzz.c', 'short_battle.c', 'short_run.c'),
  dependencies: starfray_internals,
)

fuzzers = []
foreach reader : ['scenario', 'design', 'pack', 'replay', 'protocol', 'import', 'campaign', 'run']
  fuzzers += executable(
    'fuzz-' + reader,
    reader + '.c',
    link_args: '-fsanitize=fuzzer',
    link_with: fuzz_support,
    dependencies: starfray_internals,
  )
endforeach
alias_target('fuzzers', fuzzers, starfray_sim)
