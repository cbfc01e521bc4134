model: armada
name: The Lone Moon
description: >-
  Shots under a hundredth of its shield bounce off a death star. Only the battleships can hurt it,
  and the fighters are there to be shot at.
attacker:
  name: Free Worlds
  fleets:
    - tech: {weapons: 7, shielding: 5, armor: 5}
      units: {light-fighter: 300, battleship: 205}
defender:
  name: The Regent
  fleets:
    - tech: 10
      units: {death-star: 1}
