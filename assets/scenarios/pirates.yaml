name: Space Pirates
description: >-
  Pirates carry a cruiser's guns on a thin hull, and never run. Fire first, and watch your back in
  round 3.
asteroids: belt
attacker:
  name: The Black Flag
  player: captain
  stacks:
    - {design: Pirate Sloop, count: 7}
    - {design: Pirate Cutter, count: 8}
    - {design: Pirate Brig, count: 2, arrives: 3, at: [8, 7]}
defender:
  name: Customs Patrol
  race: human
  player: human
  stacks:
    - {design: Paladin, count: 2}
    - {design: Reaver, count: 12}
    - {design: Kestrel, count: 57}
    - {design: Longbow, count: 1}
