# A navy in its prime: fusion drives, zortrium armor and guns that outgrow the old shields.
tech: 20
designs:
  - name: Kestrel
    description: An interceptor that covers four squares a turn and dodges most fire.
    role: fighter
    hull: small
    computer: battle-computer-2
    engine: fusion-drives
    maneuver: maneuver-4
    weapons:
      - {type: ion-cannon, count: 1}
    specials: [inertial-stabilizer]

  - name: Reaver
    description: Its graviton beams carry on from one ship into the next, the bane of a swarm.
    role: fighter
    hull: medium
    computer: battle-computer-5
    shield: deflector-shield-2
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-4
    weapons:
      - {type: graviton-beam, count: 2}

  - name: Longbow
    description: A missile cruiser with five heavy volleys and a few guns for afterwards.
    role: destroyer
    hull: large
    computer: battle-computer-5
    shield: deflector-shield-3
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-2
    weapons:
      - {type: stinger-missiles-5, count: 3}
      - {type: ion-cannon, count: 7}

  - name: Paladin
    description: A line cruiser with a scanner to fire first and hard beams to pierce shields.
    role: destroyer
    hull: large
    computer: battle-computer-5
    shield: deflector-shield-4
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-3
    weapons:
      - {type: heavy-fusion-beam, count: 1}
      - {type: hard-beam, count: 4}
    specials: [battle-scanner]

  - name: Sovereign
    description: A flagship with a weapon for every range, and too big to miss.
    role: destroyer
    hull: huge
    computer: battle-computer-5
    shield: deflector-shield-5
    ecm: ecm-jammer-3
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-2
    weapons:
      - {type: heavy-fusion-beam, count: 6}
      - {type: fusion-beam, count: 21}
      - {type: merculite-missiles-5, count: 6}

  - name: Warden
    description: Its repulsor holds enemies two squares off, which is just where its guns reach.
    role: destroyer
    hull: large
    computer: battle-computer-4
    shield: deflector-shield-2
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-2
    weapons:
      - {type: heavy-fusion-beam, count: 3}
    specials: [repulsor-beam]

  - name: Sapper
    description: A fast bomber with anti-matter bombs that go through a planetary shield.
    role: bomber
    hull: medium
    computer: battle-computer-3
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-4
    weapons:
      - {type: anti-matter-bomb, count: 3}

  - name: Blight
    description: Its spores pass through any shield, and kill only people.
    role: bomber
    hull: medium
    computer: battle-computer-4
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-4
    weapons:
      - {type: death-spores, count: 2}

  - name: Ark
    description: An armored colony ship for dead worlds, with an engine to run on.
    role: colony
    hull: large
    shield: deflector-shield-2
    armor: zortrium
    engine: fusion-drives
    maneuver: maneuver-2
    specials: [dead-colony-base]
