name: Master of Orion's prices
description: Every weapon has its price in Master of Orion, where beams cost about half as much.
components:
  - {every: [beams, missiles, torpedoes, bombs, bioweapons], cost: moo1_cost}
