name: Ambush in the Shoals
description: >-
  Asteroids stop ships but not their fire. Your interceptors are twice as fast as the cruisers
  beyond the belt, so choose the gap and the moment.
asteroids: belt
attacker:
  name: Skyborne Wing
  race: darlok
  nerve: 2
  stacks:
    - {design: Kestrel, count: 28}
    - {design: Reaver, count: 14}
defender:
  name: Mining Escort
  race: silicoid
  retreat: 8
  stacks:
    - {design: Paladin, count: 2}
    - {design: Reaver, count: 6}
