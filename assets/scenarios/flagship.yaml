name: The Flagship
description: >-
  Their fleet is the stronger, but falls apart without its damaged flagship. Get past the escorts
  and destroy it.
asteroids: scattered
objective: {side: attacker, type: destroy, stack: Sovereign}
attacker:
  name: Strike Force
  race: human
  stacks:
    - {design: Reaver, count: 19}
    - {design: Kestrel, count: 78}
    - {design: Longbow, count: 3}
defender:
  name: Home Fleet
  race: psilon
  retreat: never
  stacks:
    - {design: Sovereign, count: 1, damage: 400}
    - {design: Paladin, count: 3}
    - {design: Corsair, count: 16}
    - {design: Reaver, count: 8}
