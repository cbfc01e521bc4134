name: Five Volleys
description: >-
  Your Archers have five volleys and no guns. Launch too early and the raiders outrun the rockets;
  too late, and you will not launch again.
attacker:
  name: Long Patrol
  race: psilon
  stacks:
    - {design: Archer, count: 10}
    - {design: Corsair, count: 1}
defender:
  name: Red Raiders
  race: sakkra
  retreat: 6
  stacks:
    - {design: Corsair, count: 3}
    - {design: Gnat, count: 12}
    - {design: Destroyer, count: 5}
