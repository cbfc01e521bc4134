# The first real warships: nuclear engines, battle computers and the earliest shields.
tech: 10
designs:
  - name: Gnat
    description: A laser with an engine. Hard to hit, and cheap enough to lose.
    role: fighter
    hull: small
    computer: battle-computer-1
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: laser, count: 1}

  - name: Needle
    description: A fighter whose pellet gun ignores half of any shield.
    role: fighter
    hull: small
    computer: battle-computer-1
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: neutron-pellet-gun, count: 1}

  - name: Corsair
    description: A quick, unshielded raider with ion cannons for close work.
    role: fighter
    hull: medium
    computer: battle-computer-2
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: ion-cannon, count: 4}

  - name: Archer
    description: Five volleys of rockets, and nothing once they are gone.
    role: destroyer
    hull: medium
    computer: battle-computer-2
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: hyper-v-rockets-5, count: 2}

  - name: Flail
    description: Gatling lasers that shred fighters and barely scratch a shield.
    role: destroyer
    hull: large
    computer: battle-computer-3
    shield: deflector-shield-1
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: gatling-laser, count: 10}
      - {type: heavy-laser, count: 2}

  - name: Bulwark
    description: Its shield stops three laser hits in four, and its heavy guns reach two squares.
    role: destroyer
    hull: large
    computer: battle-computer-2
    shield: deflector-shield-3
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: heavy-ion-cannon, count: 3}
      - {type: laser, count: 14}

  - name: Outrider
    description: A picket with one laser, and a scanner to make sure that it shoots first.
    role: scout
    hull: medium
    computer: battle-computer-1
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: laser, count: 1}
    specials: [battle-scanner]

  - name: Mallet
    description: Fusion bombs to crack a missile base, and nothing to fend off a fighter.
    role: bomber
    hull: medium
    computer: battle-computer-2
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: fusion-bomb, count: 3}
