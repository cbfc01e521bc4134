objective: {side: defender, type: destroy, stack: Amoeba}
nebula: true
components:
  - {id: spark, like: crystal-discharge, range: 2, params: {first_ship_damage: 40, initiative_loss: 1}}
  - {id: bud, like: cell-division, params: {split_damage: 20}}
  - {id: rock, like: large, immobile: true, initiative_bonus: 3, art: station}
attacker:
  stacks:
    - {design: Amoeba, count: 1, damage: 500.5, at: [5, 4]}
    - {design: Crystal, count: 1, arrives: 3}
defender:
  stacks:
    - {count: 1, design: {name: Polyp, hull: rock, weapons: [laser], specials: [spark, bud]}}
    - {design: Pirate Sloop, count: 30, arrives: 2, at: [5, 4]}
  colony: {population: 20, factories: 30, bases: 2, interdictor: true}
