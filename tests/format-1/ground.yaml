model: ground
name: The Arena
description: >-
  Eight jedi stand back to back in a ring of droids, and must break out through the crossfire.
size: [49, 33]
rules: {fire: 18, unjam: true}
attacker:
  jedi: [[27, 16], [26, 18], [24, 19], [22, 18], [21, 16], [22, 14], [24, 13], [26, 14]]
defender:
  droids: [
    [40, 15, 3, 3], [37, 22, 3, 3], [28, 26, 3, 3], [18, 26, 3, 3], [9, 22, 3, 3], [6, 15, 3, 3],
    [9, 8, 3, 3], [18, 4, 3, 3], [28, 4, 3, 3], [37, 8, 3, 3]
  ]
