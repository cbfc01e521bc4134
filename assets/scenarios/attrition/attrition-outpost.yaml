model: attrition
name: The Outpost
description: >-
  Twenty ships assault fifteen. The garrison hits more often and never runs, so a third more ships
  is not quite enough.
turn: 3
system: [2, 3]
system_name: Tarn
attacker:
  name: Concord
  fleets:
    - {name: Expedition, ships: 20, from: [0, 0]}
defender:
  name: Dominion
  garrison: 15
