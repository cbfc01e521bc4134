name: The Battle of Orion's Gate
description: >-
  Two navies meet at the end of a long war, from fighters to dreadnoughts. Every stack has a prey
  and a predator: match them well.
asteroids: scattered
attacker:
  name: Grand Fleet
  stacks:
    - {design: Leviathan, count: 1}
    - {design: Tempest, count: 2}
    - {design: Sunspear, count: 4}
    - {design: Phantom, count: 8}
    - {design: Wraith, count: 40}
defender:
  name: Gate Wardens
  race: meklar
  retreat: 7
  stacks:
    - {design: Leviathan, count: 1}
    - {design: Tempest, count: 2}
    - {design: Harpoon, count: 4}
    - {design: Mirage, count: 10}
    - {design: Wraith, count: 34}
