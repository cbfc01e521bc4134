format: 1
model: armada
name: Raid on Kestrel
description: >-
  Cruisers tear through rocket launchers ten shots at a time. Whatever cargo ships come through
  carry off the mine's stockpile.
rules: {preset: article}
attacker:
  name: Corsairs
  fleets:
    - tech: {weapons: 8, shielding: 7, armor: 8}
      units: {small-cargo: 20, large-cargo: 12, light-fighter: 60, heavy-fighter: 20, cruiser: 33}
defender:
  name: Kestrel Mine
  fleets:
    - tech: {weapons: 7, shielding: 7, armor: 7}
      units:
        solar-satellite: 24
        rocket-launcher: 150
        light-laser: 60
        heavy-laser: 14
        gauss-cannon: 3
        ion-cannon: 4
        small-shield-dome: 1
  resources: {metal: 420000, crystal: 210000, deuterium: 80000}
