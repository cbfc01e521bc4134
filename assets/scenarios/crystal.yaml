name: The Space Crystal
description: >-
  It jumps to where your ships are thickest, and strikes all around it. Keep your stacks three
  squares apart.
attacker:
  name: Survey Fleet
  race: human
  stacks:
    - {design: Tempest, count: 4, at: [0, 1]}
    - {design: Sunspear, count: 4, at: [3, 1]}
    - {design: Leviathan, count: 1, at: [0, 4]}
    - {design: Wraith, count: 96, at: [3, 4]}
    - {design: Phantom, count: 16, at: [0, 7]}
    - {design: Valkyrie, count: 2, at: [3, 7]}
defender:
  name: The Crystal
  stacks:
    - {design: Crystal, count: 1}
