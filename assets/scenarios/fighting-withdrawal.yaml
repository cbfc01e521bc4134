name: The Long Way Home
description: >-
  Give ground: you win if any of your convoy is on the board after round 8. From round 3 a stack may
  retreat, but leaving takes it a turn.
rules: {preset: moo1, max_rounds: 8}
asteroids: scattered
attacker:
  name: Pursuit Force
  race: mrrshan
  player: captain
  retreat: never
  stacks:
    - {design: Paladin, count: 2, at: [2, 3]}
    - {design: Reaver, count: 4, at: [2, 5]}
    - {design: Archer, count: 5, at: [1, 1]}
defender:
  name: Last Convoy
  player: human
  retreat: 3
  stacks:
    - {design: Bulwark, count: 3, at: [6, 3]}
    - {design: Corsair, count: 6, at: [6, 5]}
    - {design: Gnat, count: 24, at: [6, 1]}
    - {design: Ark, count: 2, at: [8, 4]}
