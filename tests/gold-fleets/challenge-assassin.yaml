attacker:
  stacks:
    - count: 18
      design:
        name: Stiletto
        hull: medium
        computer: battle-computer-5
        armor: duralloy-2
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons: [{type: fusion-beam, count: 6}]
        specials: [inertial-stabilizer, sub-space-teleporter]
defender: {name: None}
