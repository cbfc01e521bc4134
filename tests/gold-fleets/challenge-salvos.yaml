attacker:
  stacks:
    - count: 125
      design:
        name: Hare
        hull: small
        computer: battle-computer-2
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons: [{type: gatling-laser, count: 1}]
        specials: [inertial-stabilizer]
defender: {name: None}
