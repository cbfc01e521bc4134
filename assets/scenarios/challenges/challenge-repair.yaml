name: The Long Siege
description: >-
  A ring of old gun platforms: tough, and with guns that only chip at armor. The fight will
  be long.
seed: 1
rules: {max_rounds: 35}
challenge:
  budget: 6500
  bronze: 4800
  silver: 3400
  gold: 2500
  hint: >-
    A repair system restores a share of the top ship's hull in each turn. The bigger that hull, the
    more it restores.
designs:
  - name: Bastion
    hull: large
    tech: 17
    computer: battle-computer-4
    shield: deflector-shield-3
    armor: zortrium-2
    weapons: [{type: heavy-ion-cannon, count: 2}]
attacker:
  name: Forge Fleet
  race: meklar
  tech: 17
  lacks: [repulsor-beam, inertial-stabilizer]
defender:
  name: Old Ring
  race: silicoid
  retreat: never
  stacks:
    - {design: Bastion, count: 14}
