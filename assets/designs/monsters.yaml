# The monsters of Remnants of the Precursors, at monster level 1 and normal difficulty. The pirates
# are those of tiers 0, 2, 4 and 7 in its Fusion edition, before they are scaled to the game.
designs:
  - name: Amoeba
    description: It eats any stack that it can step onto, and splits in two when it is wounded.
    role: destroyer
    hull: amoeba-body
    engine: nuclear-engines
    maneuver: maneuver-2
    specials: [pseudopods, cell-division]

  - name: Crystal
    description: It jumps to wherever ships are crowded, and strikes all eight squares around it.
    role: destroyer
    hull: crystal-body
    shield: crystal-lattice
    specials: [crystal-discharge, crystal-jump, zyro-shield]

  - name: Orion Guardian
    description: The original edition's Guardian. It mends 3,000 points a turn.
    role: destroyer
    hull: orion-guardian-body
    computer: battle-computer-10
    shield: deflector-shield-9
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: scatter-pack-10-missiles-5, count: 85}
      - {type: stellar-converter, count: 45}
      - {type: plasma-torpedoes, count: 18}
      - {type: death-ray, count: 1}
    specials: [zyro-shield, high-energy-focus, advanced-damage-control]

  - name: Fusion Guardian
    description: The Fusion edition's Guardian, with a thicker shield, fewer shots and more torpedoes.
    role: destroyer
    hull: fusion-guardian-body
    computer: battle-computer-10
    shield: deflector-shield-11
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: scatter-pack-10-missiles-5, count: 85}
      - {type: single-shot-converter, count: 45}
      - {type: rapid-plasma-torpedoes, count: 18}
      - {type: death-ray, count: 1}
    specials: [zyro-shield, high-energy-focus, advanced-damage-control]

  - name: Pirate Cutter
    description: A thin hull, crammed with lasers and missiles.
    role: fighter
    hull: pirate-raider
    computer: battle-computer-1
    shield: deflector-shield-1
    ecm: ecm-jammer-1
    armor: titanium
    engine: retro-engines
    maneuver: maneuver-1
    weapons:
      - {type: laser, count: 3}
      - {type: heavy-laser, count: 5}
      - {type: nuclear-missile-5, count: 3}
      - {type: nuclear-bomb, count: 2}
    specials: [battle-scanner]

  - name: Pirate Sloop
    description: Far more guns than an honest shipyard could fit.
    role: fighter
    hull: pirate-raider
    computer: battle-computer-3
    shield: deflector-shield-3
    ecm: ecm-jammer-1
    armor: duralloy
    engine: subspace-drives
    maneuver: maneuver-3
    weapons:
      - {type: ion-cannon, count: 4}
      - {type: heavy-ion-cannon, count: 7}
      - {type: hyper-x-rockets-5, count: 4}
      - {type: fusion-bomb, count: 3}
    specials: [battle-scanner]

  - name: Pirate Brig
    description: Fast, hard to hit, and harder still with missiles.
    role: fighter
    hull: pirate-raider
    computer: battle-computer-5
    shield: deflector-shield-5
    ecm: ecm-jammer-3
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-4
    weapons:
      - {type: hard-beam, count: 5}
      - {type: heavy-fusion-beam, count: 8}
      - {type: stinger-missiles-5, count: 5}
      - {type: omega-v-bomb, count: 4}
    specials: [battle-scanner, inertial-stabilizer]

  - name: Pirate Galleon
    description: Its guns reach across half of the board.
    role: fighter
    hull: pirate-raider
    computer: battle-computer-8
    shield: deflector-shield-9
    ecm: ecm-jammer-5
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-7
    weapons:
      - {type: gauss-autocannon, count: 8}
      - {type: disruptor, count: 10}
      - {type: hercular-missiles-5, count: 8}
      - {type: neutronium-bomb, count: 5}
    specials: [battle-scanner, inertial-stabilizer, high-energy-focus]
