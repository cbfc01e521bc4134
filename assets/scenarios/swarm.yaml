name: A Thousand Cuts
description: >-
  Your fighters die to one good hit, but two cruisers can shoot only so many. Lasers for the Flail,
  pellet guns for the Bulwark's shield: bring one down before the swarm thins.
attacker:
  name: The Hive
  race: klackon
  retreat: 6
  stacks:
    - {design: Gnat, count: 55}
    - {design: Needle, count: 56}
defender:
  name: Iron Guard
  race: bulrathi
  retreat: 6
  stacks:
    - {design: Flail, count: 1}
    - {design: Bulwark, count: 1}
