name: First Contact
description: >-
  A picket of strangers bars the way to the next star. Launch your missiles, close in, and try to
  be the one who fires first.
attacker:
  name: Pathfinders
  stacks:
    - {design: Destroyer, count: 3, at: [2, 3]}
    - {design: Fighter, count: 11, at: [2, 5]}
defender:
  name: Strangers
  race: sakkra
  retreat: 7
  stacks:
    - {design: Destroyer, count: 2, at: [7, 4]}
    - {design: Fighter, count: 12, at: [7, 2]}
