attacker:
  stacks:
    - count: 108
      design:
        name: Midge
        hull: small
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons: [{type: ion-cannon, count: 1}]
defender: {name: None}
