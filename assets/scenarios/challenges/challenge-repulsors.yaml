name: Keep Your Distance
description: >-
  These rams tear apart whatever they touch, but their guns reach only one square. You have
  learnt to build a repulsor beam.
seed: 1
rules: {max_rounds: 30}
challenge:
  budget: 6000
  bronze: 4400
  silver: 2500
  gold: 1500
  hint: >-
    No enemy can enter the squares around a repulsor. Pair one with a heavy gun, which reaches two
    squares, and save on everything else.
designs:
  - name: Ram
    hull: large
    tech: 20
    computer: battle-computer-5
    shield: deflector-shield-2
    armor: zortrium
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons: [{type: fusion-beam, count: 10}]
attacker:
  name: Wardens
  race: psilon
  tech: 16
defender:
  name: Reaver Clans
  race: sakkra
  retreat: never
  stacks:
    - {design: Ram, count: 4}
    - {design: Reaver, count: 8}
