seed: 42
rules: {preset: moo1, max_rounds: 30, slow_colonies: yes}
asteroids: [[4, 2], [4, 3]]
nebula: no
designs: [ships.yaml]
components:
  - {id: maul, like: anti-matter-torpedoes, damage: 900, warheads: 3, cooldown: 1}
  - {id: retro-engines, warp: 9, power_output: 1000}
attacker:
  player: captain
  nerve: 3
  effort: 0.5
  retreat: 4
  bombard: {leave_population: 10}
  stacks:
    - &lancers {design: Lancer, count: "10,000", at: [5, 5]}
    - {design: {name: Mauler, hull: small, weapons: [{type: maul, count: 99}]}, count: 2}
defender:
  tech: 12
  stacks: [{<<: *lancers, design: Kraken, at: [6, 5]}]
  colony: {population: 80.5, factories: 200, bases: 4, missile: dart, antidote: 1, at: [7, 4]}
