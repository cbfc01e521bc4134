name: Quick Draw
description: >-
  These duellists carry murderous guns and no armor. Whoever fires first will have little left to
  fear.
seed: 1
rules: {max_rounds: 20}
challenge:
  budget: 7000
  bronze: 5400
  silver: 3700
  gold: 2850
  hint: >-
    The higher initiative acts first, and fires as an enemy steps into range. Computers, maneuver
    and a battle scanner all raise it.
designs:
  - name: Rapier
    hull: medium
    tech: 30
    computer: battle-computer-6
    engine: subspace-drives
    maneuver: maneuver-3
    weapons: [{type: auto-blaster, count: 2}]
attacker:
  name: Border Watch
  race: darlok
  tech: 15
  lacks: [deflector-shield-4, hyper-v-rockets-2, hyper-x-rockets-2, scatter-pack-5-rockets-2,
          merculite-missiles-2, nuclear-missile-2, inertial-stabilizer, automated-repair-system]
defender:
  name: Duellists
  race: human
  retreat: never
  stacks:
    - {design: Rapier, count: 20}
