attacker:
  stacks:
    - count: 1
      design:
        name: Anvil
        hull: large
        computer: battle-computer-3
        shield: deflector-shield-4
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons: [{type: gatling-laser, count: 11}]
        specials: [battle-scanner]
defender: {name: None}
