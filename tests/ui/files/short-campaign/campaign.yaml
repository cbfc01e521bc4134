# A patrol, a capital and a feeble Guardian: a run of three battles.
format: 1
name: The Short Way
description: Three battles.
first_level: 2
last_level: 4
economy: {money: 100, scale: 500, growth: 0, home: 10, settled: 4, captured: 4, salvage: 50, reward: 10}
easy: {enemies: 40, guardian: 100, spare_time: 3}
normal: {enemies: 40, guardian: 100, spare_time: 3}
hard: {enemies: 40, guardian: 100, spare_time: 0}
fleet:
  - count: 12
    design:
      name: Wolf
      hull: large
      computer: battle-computer-4
      shield: deflector-shield-4
      weapons: [{type: heavy-ion-cannon, count: 4}]
freighter: {name: Freighter, hull: medium}
guardians_star: Goal
guardian: {name: Guardian, hull: medium, weapons: laser}
sectors:
  - {name: The Only Sector, columns: 1, systems: [patrol], colonies: 200}
races:
  - {race: human, people: Humans}
  - {race: alkari, people: Alkari, trait: Born pilots.}
stars: [Home, One, Two, Three, Capital]
