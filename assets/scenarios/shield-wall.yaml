name: The Shield Wall
description: >-
  Shields take their toll from every hit, so lasers hardly mark your cruisers. Find the stack whose
  guns can, and destroy it first.
attacker:
  name: Third Phalanx
  stacks:
    - {design: Bulwark, count: 2}
    - {design: Bulwark, count: 1}
defender:
  name: Free Companies
  race: darlok
  retreat: 6
  stacks:
    - {design: Gnat, count: 60}
    - {design: Needle, count: 20}
    - {design: Corsair, count: 4}
