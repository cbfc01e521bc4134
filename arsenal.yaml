format: 1
name: The Long and Terrible Siege of Vega Prime, Jewel of the Outer Reaches
rules:
  preset: moo1
  max_rounds: 48
  asteroid_cover: false
  asteroids_vanish: true
  straight_line_flight: false
  stasis_ends_battle: true
  no_torpedo_decay: true
  slow_colonies: true
  streams_pierce_colonies: true
asteroids: scattered
attacker:
  name: Grand Armada of the Seven Unconquered Suns
  tech: 99
  player: admiral
  stacks:
    - count: 3
      design:
        name: Unrelenting Harbinger of Doom
        hull: huge
        shield: deflector-shield-3
        armor: neutronium
        engine: ion-drives
        maneuver: maneuver-4
        weapons:
          - {type: heavy-phasor, count: 4}
          - {type: gauss-autocannon, count: 2}
          - {type: plasma-torpedoes, count: 1}
          - {type: fusion-bomb, count: 8}
        specials: [black-hole-generator, repulsor-beam, automated-repair-system]
    - count: 12
      design:
        name: Wraith
        hull: large
        weapons:
          - {type: death-spores, count: 2}
          - {type: graviton-beam, count: 4}
        specials: [cloaking-device, sub-space-teleporter, warp-dissipator]
    - count: 11895
      design:
        name: Gnat
        hull: small
        weapons:
          - {type: laser, count: 1}
    - count: 30
      design:
        name: Archer
        hull: medium
        weapons:
          - {type: merculite-missiles-5, count: 2}
          - {type: hyper-x-rockets-2, count: 1}
    - count: 111
      design:
        name: Flail
        description: Gatling lasers that shred fighters and barely scratch a shield.
        role: destroyer
        tech: 10
        hull: large
        computer: battle-computer-3
        shield: deflector-shield-1
        armor: duralloy
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons:
          - {type: gatling-laser, count: 10}
          - {type: heavy-laser, count: 2}
defender: {name: Vegans, tech: 30, retreat: 7, stacks: []}
