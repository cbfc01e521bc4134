# With no retreat on offer, a spent turn ends at once, so nothing here depends on a clock.
name: Duel
designs: [ships.yaml]
attacker:
  retreat: never
  stacks:
    - {design: Lancer, count: 8}
    - {design: Lancer, count: 5}
defender:
  retreat: never
  stacks:
    - {design: {name: Dart, hull: small, weapons: [{type: laser, count: 1}]}, count: 40}
