# Every family of weapon and every special that has an effect, with names that do not fit.
name: The Long and Terrible Siege of Vega Prime, Jewel of the Outer Reaches
rules: moo1
asteroids: scattered
attacker:
  name: Grand Armada of the Seven Unconquered Suns
  tech: 99
  stacks:
    - count: 3
      design:
        name: Unrelenting Harbinger of Doom
        hull: huge
        armor: neutronium
        engine: ion-drives
        maneuver: maneuver-4
        shield: deflector-shield-3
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
        weapons: [{type: death-spores, count: 2}, {type: graviton-beam, count: 4}]
        specials: [cloaking-device, sub-space-teleporter, warp-dissipator]
    - count: 12000
      design: {name: Gnat, hull: small, weapons: [{type: laser, count: 1}]}
    - count: 30
      design:
        name: Archer
        hull: medium
        weapons: [{type: merculite-missiles-5, count: 2}, {type: hyper-x-rockets-2, count: 1}]
defender:
  name: Vegans
  tech: 30
  retreat: 5
  stacks:
    - count: 4
      design:
        name: Warden
        hull: huge
        armor: neutronium
        shield: deflector-shield-5
        weapons: [{type: heavy-fusion-beam, count: 10}, {type: auto-blaster, count: 6}]
        specials: [stasis-field, energy-pulsar, ion-stream-projector]
    - count: 3
      design:
        name: Mirage
        hull: huge
        shield: deflector-shield-4
        weapons: [{type: stinger-missiles-5, count: 1}, {type: mass-driver, count: 2}]
        specials: [displacement-device, technology-nullifier, zyro-shield]
  colony: {name: Vega, population: 80, factories: 200, bases: 12}
