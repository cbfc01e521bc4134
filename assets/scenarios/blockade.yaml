name: Running the Blockade
description: >-
  The pickets will go straight for your freighters. Send the escorts in first, and choose when to
  run.
asteroids: [[4, 0], [4, 1], [5, 3], [5, 4], [4, 6], [4, 7]]
objective: {side: attacker, type: escape, stack: Freighter, ships: 4}
designs:
  - name: Freighter
    art: freighter
    hull: medium
    tech: 12
    shield: deflector-shield-1
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
attacker:
  name: Relief Convoy
  race: human
  stacks:
    - {design: Freighter, count: 12}
    - {design: Corsair, count: 16}
    - {design: Gnat, count: 65}
    - {design: Bulwark, count: 1}
defender:
  name: Pickets
  race: darlok
  retreat: never
  stacks:
    - {design: Flail, count: 2}
    - {design: Corsair, count: 14}
    - {design: Needle, count: 50}
    - {design: Reaver, count: 5, arrives: 4, at: [6, 0]}
