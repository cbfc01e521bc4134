name: The Space Amoeba
description: >-
  It eats any stack within two squares, takes at most 500 damage a turn, and then splits. Strike and
  get away.
attacker:
  name: The Amoeba
  player: captain
  stacks:
    - {design: Amoeba, count: 1, at: [2, 4]}
defender:
  name: Home Guard
  player: human
  stacks:
    - {design: Reaver, count: 15}
    - {design: Kestrel, count: 75}
    - {design: Paladin, count: 2}
    - {design: Longbow, count: 2}
    - {design: Corsair, count: 15}
