name: The crossing
description: Bring two laden freighters to the far edge. More mantas rise in the third round.
nebula: true
objective: {side: attacker, type: escape, stack: Freighter, ships: 2}
attacker:
  name: Convoy
  stacks:
    - count: 4
      design: {name: Freighter, hull: large, art: freighter}
    - {design: Whaler, count: 2}
defender:
  name: Mantas
  stacks:
    - {design: Manta, count: 3}
    - {design: Manta, count: 2, arrives: 3}
