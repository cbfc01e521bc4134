format: 1
model: attrition
name: Border Clash
description: >-
  Three squadrons meet two at a lonely star. Both sides often break in the same round, and then the
  smaller share lost wins.
turn: 6
system: [2, 2]
system_name: Cinder
attacker:
  name: Concord
  fleets:
    - {name: Vanguard, ships: 14, from: [0, 0]}
    - {name: Pickets, ships: 3, from: [0, 3]}
    - {name: Reserve, ships: 8, from: [1, 0]}
defender:
  name: Dominion
  fleets:
    - {name: Home Guard, ships: 16, from: [4, 4]}
    - {name: Outriders, ships: 8, from: [4, 1]}
    - {ships: 10, from: [4, 4]}
