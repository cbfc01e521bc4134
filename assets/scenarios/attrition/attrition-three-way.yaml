model: attrition
name: Three-Way Fight
description: >-
  Both empires reach a neutral star on the same turn. They fight each other first, and what is left
  of the winner must still take the system.
turn: 9
system: [3, 1]
system_name: Halcyon
attacker:
  name: Concord
  fleets:
    - {name: First Fleet, ships: 30, from: [0, 0]}
    - {name: Escorts, ships: 12, from: [1, 3]}
defender:
  name: Dominion
  fleets:
    - {name: Grand Fleet, ships: 42, from: [4, 4]}
neutral:
  garrison: 15
