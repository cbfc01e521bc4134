model: ground
name: The Dead Jedi
description: >-
  Droids too dull to shoot, and jedi so crowded that they block one another for good. Turn unjam on
  to wake them.
size: [49, 31]
rules: {fire: 0, max_steps: 300}
attacker:
  jedi: [[16, 7, 17, 1], [16, 23, 17, 1], [16, 8, 1, 15], [32, 8, 1, 15]]
defender:
  droids: [[23, 14, 3, 3], [1, 1, 3, 3], [45, 1, 3, 3], [1, 27, 3, 3], [45, 27, 3, 3]]
