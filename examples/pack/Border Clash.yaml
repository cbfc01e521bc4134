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
    - {name: Vanguard, ships: 13, from: [0, 0]}
    - {name: Pickets, ships: 3, from: [0, 3]}
defender:
  name: Dominion
  fleets:
    - {name: Home Guard, ships: 17, from: [4, 4]}
    - {name: Outriders, ships: 9, from: [4, 1]}
