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
