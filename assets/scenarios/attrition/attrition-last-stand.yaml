model: attrition
name: Last Stand
description: >-
  Four fleets fall on the enemy's home, its last system. With nothing else in flight, a capture ends
  the game.
turn: 31
system: [4, 4]
system_name: Throne
attacker:
  name: Concord
  fleets:
    - {name: Armada, ships: 35, from: [0, 0]}
    - {name: Veterans, ships: 4, from: [3, 1]}
    - {name: Second Fleet, ships: 17, from: [2, 3]}
    - {name: Levies, ships: 11, from: [0, 4]}
defender:
  name: Dominion
  garrison: 50
elsewhere: {defender_systems: 0, fleets_in_flight: 0}
