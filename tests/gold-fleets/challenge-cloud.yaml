attacker:
  stacks:
    - count: 1
      design:
        name: Bellows
        hull: large
        engine: fusion-drives
        maneuver: maneuver-4
        specials: [inertial-stabilizer, energy-pulsar, battle-scanner]
defender: {name: None}
