model: armada
name: Three Banners
description: >-
  Three allies, each with its own levels, storm a fortress world and the fleet that came to its
  aid. Every one of the 22 classic units takes part.
attacker:
  name: The Pact
  fleets:
    - name: Vanguard
      tech: {weapons: 14, shielding: 12, armor: 13}
      units: {light-fighter: 2400, heavy-fighter: 500, cruiser: 420, espionage-probe: 150}
    - name: Siege train
      tech: {weapons: 12, shielding: 12, armor: 12}
      units: {battleship: 220, bomber: 230, destroyer: 200, death-star: 2}
    - name: Convoy
      tech: {weapons: 9, shielding: 10, armor: 11}
      units: {small-cargo: 200, large-cargo: 160, colony-ship: 4, recycler: 90, battlecruiser: 140}
defender:
  name: Bastion
  fleets:
    - name: Ground batteries
      tech: {weapons: 13, shielding: 13, armor: 13}
      units:
        solar-satellite: 240
        rocket-launcher: 3000
        light-laser: 1600
        heavy-laser: 320
        gauss-cannon: 110
        ion-cannon: 140
        plasma-turret: 55
        small-shield-dome: 1
        large-shield-dome: 1
    - name: Relief fleet
      tech: {weapons: 12, shielding: 11, armor: 12}
      units: {light-fighter: 900, cruiser: 160, battleship: 120, battlecruiser: 90}
  resources: {metal: 9000000, crystal: 5200000, deuterium: 2400000}
