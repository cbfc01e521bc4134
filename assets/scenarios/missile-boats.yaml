name: Five Volleys
description: >-
  Your missile boats have five volleys each and no guns. Launch too early and the raiders will
  outrun them; too late, and you will not launch again.
attacker:
  name: Long Patrol
  race: psilon
  stacks:
    - {design: Archer, count: 5}
    - {design: Archer, count: 5}
    - {design: Corsair, count: 2}
defender:
  name: Red Raiders
  race: sakkra
  retreat: 6
  stacks:
    - {design: Corsair, count: 4}
    - {design: Corsair, count: 4}
    - {design: Gnat, count: 12}
