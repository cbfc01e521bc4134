attacker:
  stacks:
    - count: 1
      design:
        name: Awl
        hull: huge
        computer: battle-computer-3
        armor: duralloy-2
        engine: subspace-drives
        maneuver: maneuver-3
        weapons: [{type: mass-driver, count: 25}]
        specials: [battle-scanner]
defender: {name: None}
