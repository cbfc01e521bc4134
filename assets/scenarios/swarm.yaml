name: A Thousand Cuts
description: >-
  Your fighters die to one hit, but two cruisers can shoot only so many. Send lasers at the Flail
  and pellet guns at the Bulwark's shield.
attacker:
  name: The Hive
  race: klackon
  stacks:
    - {design: Gnat, count: 55}
    - {design: Needle, count: 56}
defender:
  name: Iron Guard
  race: bulrathi
  retreat: 8
  stacks:
    - {design: Flail, count: 1}
    - {design: Bulwark, count: 1}
