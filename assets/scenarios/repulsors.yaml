name: At Arm's Length
description: >-
  No raider can close with your Wardens, whose guns reach two squares. Destroy the ships that shoot
  as far, and the rest cannot touch them.
attacker:
  name: Reaver Clans
  race: sakkra
  player: captain
  nerve: 2
  retreat: 10
  stacks:
    - {design: Reaver, count: 6}
    - {design: Bulwark, count: 3}
    - {design: Archer, count: 8}
    - {design: Kestrel, count: 13}
defender:
  name: Border Watch
  player: human
  stacks:
    - {design: Warden, count: 2}
    - {design: Corsair, count: 7}
