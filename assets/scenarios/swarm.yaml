name: A Thousand Cuts
description: >-
  Your fighters die to a single good hit, but their cruisers can only shoot at so many. Surround
  one and bring it down before the swarm thins.
attacker:
  name: The Hive
  race: klackon
  stacks:
    - {design: Gnat, count: 30}
    - {design: Gnat, count: 30}
    - {design: Needle, count: 20}
defender:
  name: Iron Guard
  race: bulrathi
  retreat: 6
  stacks:
    - {design: Flail, count: 1}
    - {design: Flail, count: 1}
