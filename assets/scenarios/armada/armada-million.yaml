model: armada
name: A Million Ships
description: >-
  Two empires commit all they have. Each of the million picks its own targets, and at this size
  luck hardly matters.
attacker:
  name: Dominion
  fleets:
    - tech: {weapons: 16, shielding: 15, armor: 16}
      units:
        light-fighter: 380000
        heavy-fighter: 50000
        cruiser: 64000
        battleship: 30000
        bomber: 8000
        destroyer: 17800
        death-star: 200
defender:
  name: Concord
  fleets:
    - tech: {weapons: 16, shielding: 16, armor: 16}
      units:
        large-cargo: 30000
        light-fighter: 290000
        cruiser: 40000
        battleship: 36000
        destroyer: 11700
        death-star: 300
        battlecruiser: 42000
