# A crowd around two monsters, so that halves land on ships and a discharge has several victims.
name: Monsters
attacker:
  stacks:
    - {design: Amoeba, count: 1, at: [4, 3], damage: 500}
    - {design: Crystal, count: 1, arrives: 3}
defender:
  retreat: never
  stacks:
    - {design: Corsair, count: 60, at: [5, 3]}
    - {design: Paladin, count: 9, at: [5, 4]}
    - {design: Kestrel, count: 300, at: [4, 2]}
    - {design: Sovereign, count: 2, at: [3, 3]}
    - {design: Archer, count: 30, at: [9, 0]}
    - {design: Colossus, count: 2, arrives: 2}
  colony: {population: 80, factories: 200, bases: 3}
