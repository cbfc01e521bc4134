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
    - {name: Reserve, ships: 9, from: [1, 0]}
    - {ships: 10, from: [2, 0]}
defender:
  name: Dominion
  hit_percent: 50
  fleets:
    - {name: Home Guard, ships: 17, from: [4, 4]}
    - {ships: 10, from: [4, 4]}
neutral: {garrison: 15}
