name: Death of a Giant
description: >-
  A dreadnought with six great guns, any of which can gut a cruiser. Nothing that you can
  build will stand up to it, so do not try.
seed: 1
rules: {max_rounds: 25}
challenge:
  budget: 5500
  bronze: 4000
  silver: 2700
  gold: 2000
  hint: >-
    A shot kills one ship at most, however hard it hits. Give those guns the smallest, cheapest
    targets, each with a gun that gets through its shield.
designs:
  - name: Colossus
    hull: huge
    tech: 26
    computer: battle-computer-5
    shield: deflector-shield-3
    armor: andrium
    weapons: [{type: heavy-phasor, count: 6}]
attacker:
  name: The Hive
  race: klackon
  tech: 15
  lacks: [neutron-pellet-gun, inertial-stabilizer, automated-repair-system]
defender:
  name: Old Empire
  race: bulrathi
  retreat: never
  stacks:
    - {design: Colossus, count: 1}
