name: Fusion defaults
description: >-
  A default game of ROTP-Fusion: missiles and torpedoes take two thirds of the space, power and
  price on a ship, and a missile base costs two thirds.
components:
  - {every: [missiles, torpedoes], ship_factor: 0.666666666666667}
  - {every: missiles, base_factor: 0.666666666666667}
