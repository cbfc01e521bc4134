attacker:
  stacks:
    - count: 33
      design:
        name: Chisel
        hull: medium
        computer: battle-computer-4
        ecm: ecm-jammer-3
        armor: duralloy
        engine: subspace-drives
        maneuver: maneuver-3
        weapons: [{type: anti-matter-bomb, count: 1}]
        specials: [inertial-stabilizer]
defender: {name: None}
