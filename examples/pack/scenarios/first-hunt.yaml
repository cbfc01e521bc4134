name: First hunt
description: A manta's shock reaches one square, and a harpoon two. Keep your stacks apart.
asteroids: scattered
attacker:
  name: Whalers
  knows: [harpoon, duralloy, nuclear-engines, battle-computer-2]
  stacks:
    - {design: Whaler, count: 3}
    - {design: Chaser, count: 8}
defender:
  name: Mantas
  stacks:
    - {design: Manta, count: 2}
    - {design: Manta, count: 1}
