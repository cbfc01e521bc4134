model: ground
name: Four Squads
description: >-
  Ten jedi cross open ground to four squads of droids. It is an even fight: turn unjam on, and see
  what room to move is worth.
attacker:
  jedi: [
    [20, 23], [20, 25], [20, 27], [20, 29], [20, 31], [20, 33], [20, 35], [20, 37], [20, 39],
    [20, 41]
  ]
defender:
  droids: [[56, 15, 4, 4], [56, 25, 4, 4], [56, 35, 4, 4], [56, 45, 4, 4]]
