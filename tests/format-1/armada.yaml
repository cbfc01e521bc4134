model: armada
name: The Prototype
description: >-
  A scenario can change any unit and add its own. These lancers have rapid fire against the
  battle line, but the refitted cruisers have it against them.
units:
  - id: lancer
    like: battlecruiser
    name: Lancer
    attack: 1400
    shield: 250
    rapid_fire: {battleship: 9, destroyer: 4}
  - {id: cruiser, shield: 80, rapid_fire: {lancer: 3}}
attacker:
  name: Trials squadron
  fleets:
    - tech: 10
      units: {light-fighter: 200, lancer: 45}
defender:
  name: Old guard
  fleets:
    - tech: 10
      units: {cruiser: 70, battleship: 80, destroyer: 25}
