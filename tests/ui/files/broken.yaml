attacker:
  stacks:
    - {design: {name: Dart, hull: smal}, count: 1}
