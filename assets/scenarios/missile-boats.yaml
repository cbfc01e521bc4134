name: Five Volleys
description: >-
  Your Archers have five volleys each and no guns. Launch too early and the raiders will outrun the
  rockets; too late, and you will not launch again.
attacker:
  name: Long Patrol
  race: psilon
  retreat: 6
  stacks:
    - {design: Archer, count: 10}
    - {design: Corsair, count: 3}
defender:
  name: Red Raiders
  race: sakkra
  retreat: 6
  stacks:
    - {design: Corsair, count: 8}
    - {design: Gnat, count: 10}
