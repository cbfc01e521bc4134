name: Ambush in the Shoals
description: >-
  Asteroids stop ships but not their fire. Your interceptors are twice as fast as the cruisers
  beyond the belt, so choose the gap and the moment.
asteroids: belt
attacker:
  name: Skyborne Wing
  race: darlok
  retreat: 6
  stacks:
    - {design: Kestrel, count: 18}
    - {design: Reaver, count: 13}
defender:
  name: Mining Escort
  race: silicoid
  retreat: 6
  stacks:
    - {design: Paladin, count: 2}
    - {design: Reaver, count: 4}
