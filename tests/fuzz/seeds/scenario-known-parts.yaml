components: [{id: raft, like: medium, art: raft.png}, {id: phasor, hidden: true}]
objective: {side: attacker, type: escape, stack: Raft, ships: 2}
attacker:
  tech: 20
  knows: [ion-cannon, duralloy]
  lacks: [heavy-ion-cannon]
  stacks:
    - count: 3
      damage: 2
      design: {name: Raft, hull: raft, weapons: [{type: laser, count: max}, {type: ion-cannon, count: max}]}
defender:
  knows: []
  stacks:
    - {design: Amoeba, count: 1, arrives: 2}
    - {design: {name: Pike, hull: small, art: large-2}, count: 2}
  colony: {population: 3, bases: 1, armor: zortrium}
