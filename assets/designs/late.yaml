# Ships from the end of a long war.
tech: 40
designs:
  - name: Wraith
    description: A fighter with a cruiser's gun, and too nimble for all but the best computers.
    role: fighter
    hull: small
    computer: battle-computer-5
    armor: zortrium
    engine: anti-matter-engines
    maneuver: maneuver-7
    weapons:
      - {type: fusion-beam, count: 1}

  - name: Tempest
    description: Pulse phasors at arm's length and disruptors beyond it.
    role: destroyer
    hull: large
    computer: battle-computer-9
    shield: deflector-shield-9
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-6
    weapons:
      - {type: disruptor, count: 3}
      - {type: pulse-phasor, count: 5}

  - name: Leviathan
    description: A dreadnought that only the heaviest guns can hurt.
    role: destroyer
    hull: huge
    computer: battle-computer-9
    shield: deflector-shield-11
    ecm: ecm-jammer-7
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-4
    weapons:
      - {type: heavy-phasor, count: 10}
      - {type: gauss-autocannon, count: 8}
      - {type: hercular-missiles-5, count: 6}

  - name: Phantom
    description: Closes in under its cloak, strikes first, and needs a quiet turn to fade again.
    role: fighter
    hull: medium
    computer: battle-computer-6
    armor: zortrium
    engine: anti-matter-engines
    maneuver: maneuver-6
    weapons:
      - {type: plasma-cannon, count: 3}
    specials: [cloaking-device]

  - name: Mirage
    description: Teleports to any square and fires at point blank, but cannot take a beating.
    role: fighter
    hull: medium
    computer: battle-computer-6
    armor: zortrium
    engine: anti-matter-engines
    maneuver: maneuver-2
    weapons:
      - {type: phasor, count: 4}
    specials: [sub-space-teleporter]

  - name: Harpoon
    description: Its torpedoes never run out, but fire only every other turn.
    role: destroyer
    hull: large
    computer: battle-computer-8
    shield: deflector-shield-7
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-4
    weapons:
      - {type: hellfire-torpedoes, count: 2}
      - {type: phasor, count: 7}

  - name: Sunspear
    description: A high energy focus lets its plasma cannons strike from four squares away.
    role: destroyer
    hull: large
    computer: battle-computer-9
    shield: deflector-shield-6
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-6
    weapons:
      - {type: plasma-cannon, count: 10}
    specials: [high-energy-focus]

  - name: Eclipse
    description: A cloaked bomber whose neutronium bombs no planetary shield can stop.
    role: bomber
    hull: medium
    computer: battle-computer-6
    armor: tritanium
    engine: anti-matter-engines
    maneuver: maneuver-6
    weapons:
      - {type: neutronium-bomb, count: 1}
    specials: [cloaking-device]

  - name: Farseer
    description: An unarmed spy that goes far and is seldom hit.
    role: scout
    hull: small
    engine: anti-matter-engines
    maneuver: maneuver-7
    specials: [reserve-fuel-tanks, cloaking-device]

  - name: Valkyrie
    description: The last word in cruisers, too nimble for most guns to hit.
    role: destroyer
    tech: 50
    hull: large
    computer: battle-computer-11
    shield: deflector-shield-9
    armor: neutronium
    engine: hyper-drives
    maneuver: maneuver-7
    weapons:
      - {type: tri-focus-plasma-cannon, count: 6}
    specials: [inertial-nullifier]

  - name: Colossus
    description: Maulers behind the strongest shield there is. It was built to kill one thing.
    role: destroyer
    tech: 50
    hull: huge
    computer: battle-computer-11
    shield: deflector-shield-15
    armor: neutronium
    engine: hyper-drives
    maneuver: maneuver-4
    weapons:
      - {type: mauler-device, count: 17}
