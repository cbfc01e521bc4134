attacker:
  stacks:
    - count: 4
      design:
        name: Derringer
        hull: large
        computer: battle-computer-4
        armor: duralloy-2
        engine: subspace-drives
        maneuver: maneuver-3
        weapons: [{type: gatling-laser, count: 10}]
        specials: [battle-scanner]
defender: {name: None}
