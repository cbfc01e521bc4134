name: The Shield Wall
description: >-
  A shield takes its toll from every hit, so a hundred lasers do little to a Bulwark. Find the guns
  that do get through, and destroy them first.
attacker:
  name: Third Phalanx
  stacks:
    - {design: Bulwark, count: 2}
    - {design: Flail, count: 1}
defender:
  name: Free Companies
  race: darlok
  retreat: 8
  stacks:
    - {design: Gnat, count: 100}
    - {design: Needle, count: 30}
    - {design: Corsair, count: 5}
