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
  race: human
  player: human
  stacks:
    - {design: Reaver, count: 10}
    - {design: Kestrel, count: 50}
    - {design: Paladin, count: 1}
    - {design: Longbow, count: 1}
    - {design: Corsair, count: 10}
