attacker:
  stacks:
    - count: 2
      design:
        name: Pike
        hull: large
        computer: battle-computer-4
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons: [{type: heavy-ion-cannon, count: 6}]
        specials: [repulsor-beam, inertial-stabilizer, battle-scanner]
defender: {name: None}
