model: attrition
name: The Relief of Meridian
description: >-
  The attackers have twice the relief fleet's ships, and so hit at 60%. One ship fewer and they
  would not. The garrison waits behind, and more help is two turns too late.
turn: 14
system: [3, 2]
system_name: Meridian
attacker:
  name: Concord
  fleets:
    - {name: Siege Fleet, ships: 28, from: [0, 0]}
    - {name: Raiders, ships: 12, from: [1, 4]}
defender:
  name: Dominion
  garrison: 22
  fleets:
    - {name: Relief, ships: 20, from: [4, 4]}
    - {name: Stragglers, ships: 15, from: [0, 2], turns: 2}
