name: The Space Amoeba
description: >-
  It eats any stack within two squares, whole. It takes at most 500 damage a turn, and then splits:
  three waves kill it. Strike and get away, and watch where the halves appear.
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
