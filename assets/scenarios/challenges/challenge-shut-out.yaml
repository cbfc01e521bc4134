name: Shut Out
description: >-
  Two hundred fighters are upon you, each with one laser. You cannot buy as many guns, so
  make theirs worthless.
seed: 1
rules: {max_rounds: 16}
challenge:
  budget: 4000
  bronze: 2800
  silver: 1400
  gold: 780
  hint: >-
    A laser does 4 damage at most, and a shield takes its class off every hit. A ship that cannot
    be hurt needs only enough guns to finish in time.
attacker:
  name: Home Guard
  race: human
  tech: 14
  lacks: [automated-repair-system]
defender:
  name: The Pride
  race: mrrshan
  retreat: never
  stacks:
    - {design: Gnat, count: 120, at: [2, 3]}
    - {design: Fighter, count: 80, at: [2, 4]}
