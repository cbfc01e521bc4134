name: A Bitter Harvest
description: >-
  No gun of yours can pierce this planet's shield, but spores ignore it, and the bases die with the
  last colonist. Then see off the guards.
attacker:
  name: Pale Hand
  race: silicoid
  nerve: 2
  stacks:
    - {design: Blight, count: 9}
    - {design: Reaver, count: 2}
defender:
  name: Home Guard
  retreat: never
  stacks:
    - {design: Corsair, count: 5}
    - {design: Needle, count: 23}
  colony:
    name: Demeter
    population: 25
    factories: 90
    bases: 4
    shield: deflector-shield-5
    planetary_shield: planetary-shield-10
    computer: battle-computer-3
    missile: hyper-x-rockets-2
