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
  hit_percent: 48
  fleets:
    - {name: Vanguard, ships: 15, from: [0, 0]}
    - {name: Pickets, ships: 4, from: [0, 3]}
    - {name: Reserve, ships: 8, from: [1, 0]}
defender:
  name: Dominion
  hit_percent: 50
  fleets:
    - {name: Home Guard, ships: 14, from: [3, 9]}
    - {ships: 10, from: [4, 4]}
neutral: {garrison: 15}
elsewhere: {attacker_systems: 0, defender_systems: 0, fleets_in_flight: 0}
