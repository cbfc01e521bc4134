name: Relief Is Coming
description: >-
  Your station cannot move, and both sides have more ships on the way. Kill whatever can hurt it
  most.
objective: {side: defender, type: survive, stack: Waypoint, rounds: 8}
designs:
  - name: Waypoint
    hull: battle-station
    tech: 15
    computer: battle-computer-3
    shield: deflector-shield-2
    armor: duralloy
    engine: nuclear-engines
    weapons:
      - {type: heavy-ion-cannon, count: 8}
      - {type: hyper-x-rockets-5, count: 6}
attacker:
  name: Raiders
  race: sakkra
  player: captain
  retreat: never
  stacks:
    - {design: Flail, count: 3}
    - {design: Corsair, count: 18}
    - {design: Archer, count: 14}
    - {design: Reaver, count: 12, arrives: 4, at: [4, 0]}
defender:
  name: Waypoint Seven
  race: human
  player: human
  stacks:
    - {design: Waypoint, count: 1, at: [8, 4]}
    - {design: Gnat, count: 56, at: [7, 3]}
    - {design: Corsair, count: 15, arrives: 3}
    - {design: Paladin, count: 2, arrives: 5}
