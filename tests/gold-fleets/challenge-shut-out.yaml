attacker:
  stacks:
    - count: 1
      design:
        name: Anvil
        hull: large
        computer: battle-computer-3
        shield: deflector-shield-4
        weapons: [{type: gatling-laser, count: 13}]
        specials: [battle-scanner]
defender: {name: None}
