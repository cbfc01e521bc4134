attacker:
  stacks:
    - count: 1
      design:
        name: Tortoise
        hull: huge
        armor: titanium-2
        computer: battle-computer-1
        weapons: [{type: graviton-beam, count: 56}]
        specials: [battle-scanner, automated-repair-system]
defender: {name: None}
