name: The Battle of Orion's Gate
description: >-
  Two whole navies meet, from interceptors to flagships. Every stack has a prey and a predator:
  match them well.
asteroids: scattered
attacker:
  name: Grand Fleet
  retreat: 6
  stacks:
    - {design: Sovereign, count: 1}
    - {design: Paladin, count: 5}
    - {design: Longbow, count: 3}
    - {design: Reaver, count: 18}
    - {design: Kestrel, count: 35}
defender:
  name: Gate Wardens
  race: meklar
  retreat: 6
  stacks:
    - {design: Sovereign, count: 1}
    - {design: Tempest, count: 1}
    - {design: Longbow, count: 3}
    - {design: Reaver, count: 8}
    - {design: Wraith, count: 6}
