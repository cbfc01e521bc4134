name: Tin Opener
description: >-
  Three monitors sit behind Class VII shields, which stop a laser dead and blunt an ion cannon.
  Your laboratories have one answer.
seed: 1
rules: {max_rounds: 25}
challenge:
  budget: 7000
  bronze: 5200
  silver: 3900
  gold: 3100
  hint: >-
    Some guns halve the shield that they meet. The table of weapons ranks each by its damage to this
    enemy. Then find a hull that lives long enough to use it.
designs:
  - name: Monitor
    hull: large
    tech: 30
    computer: battle-computer-3
    shield: deflector-shield-7
    armor: zortrium
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons: [{type: heavy-ion-cannon, count: 2}, {type: ion-cannon, count: 9}]
attacker:
  name: Third Phalanx
  race: sakkra
  tech: 13
  lacks: [inertial-stabilizer]
defender:
  name: Iron Guard
  race: meklar
  retreat: never
  stacks:
    - {design: Monitor, count: 3}
