# The battle in battle.png. Long beams and slow missiles make for a good picture, and so do
# even odds, which show in the win chance.
name: The Relief of Meridian
asteroids: scattered
attacker:
  name: Ember Compact
  tech: 70
  retreat: never
  stacks:
    - count: 2
      design:
        name: Sunbreaker
        hull: huge
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-2
        computer: battle-computer-5
        shield: deflector-shield-6
        weapons: [{type: heavy-fusion-beam, count: 24}]
        specials: [high-energy-focus]
    - count: 8
      design:
        name: Halberd
        hull: large
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-3
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: heavy-phasor, count: 5}]
        specials: [high-energy-focus]
    - count: 5
      design:
        name: Longbow
        hull: large
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-1
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: merculite-missiles-5, count: 6}]
    - count: 24
      design:
        name: Kestrel
        hull: medium
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-3
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: ion-cannon, count: 4}]
    - count: 90
      design:
        name: Cinder
        hull: small
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-4
        computer: battle-computer-5
        shield: deflector-shield-1
        weapons: [{type: laser, count: 1}]
defender:
  name: Meridian Guard
  tech: 70
  retreat: never
  stacks:
    - count: 2
      design:
        name: Bastion
        hull: huge
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-2
        computer: battle-computer-5
        shield: deflector-shield-6
        weapons: [{type: heavy-neutron-blaster, count: 28}]
        specials: [high-energy-focus]
    - count: 7
      design:
        name: Warden
        hull: large
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-3
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: tachyon-beam, count: 8}]
        specials: [high-energy-focus]
    - count: 4
      design:
        name: Ballista
        hull: large
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-1
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: anti-matter-torpedoes, count: 3}]
    - count: 20
      design:
        name: Lancer
        hull: medium
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-3
        computer: battle-computer-5
        shield: deflector-shield-4
        weapons: [{type: neutron-blaster, count: 3}]
    - count: 70
      design:
        name: Wasp
        hull: small
        armor: zortrium
        engine: ion-drives
        maneuver: maneuver-4
        computer: battle-computer-5
        shield: deflector-shield-1
        weapons: [{type: ion-cannon, count: 1}]
  colony:
    name: Meridian
    population: 96
    factories: 340
    bases: 4
    armor: titanium
    planetary_shield: none
    shield: deflector-shield-2
    missile: hyper-x-rockets-2
    scatter_pack: none
