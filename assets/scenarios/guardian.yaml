# The Guardian mixes two editions of Remnants of the Precursors. Both give it 10,000 hit points,
# attack 10, both defenses 9 and speed 2. Shield 9 is the original's. Initiative 1 and the rates of
# fire of its converters and torpedoes are the Fusion edition's.
name: The Guardian of Orion
description: >-
  There is no way back, and the Guardian mends 3,000 points a turn. Wounding it is useless: bring
  the whole fleet to bear in the same round.
components:
  - id: guardian-hull
    like: huge
    name: Guardian
    hit_points: 10000
    space: 1000000
    defense: 7
    monster: true
  - {id: guardian-converter, like: stellar-converter, name: Ancient Converter, attacks: 1}
  - {id: guardian-torpedoes, like: plasma-torpedoes, name: Ancient Torpedoes, cooldown: 1}
  - {id: guardian-repair, like: advanced-damage-control, name: Living Hull, initiative_bonus: -18}
attacker:
  name: Last Crusade
  retreat: never
  stacks:
    - {design: Colossus, count: 6}
    - {design: Valkyrie, count: 14}
    - {design: Sunspear, count: 10}
    - {design: Phantom, count: 10}
    - {design: Mirage, count: 9}
defender:
  name: Orion
  stacks:
    - count: 1
      design:
        name: Guardian
        hull: guardian-hull
        computer: battle-computer-10
        shield: deflector-shield-9
        engine: nuclear-engines
        maneuver: maneuver-2
        weapons:
          - {type: scatter-pack-10-missiles-5, count: 85}
          - {type: guardian-converter, count: 45}
          - {type: guardian-torpedoes, count: 18}
          - {type: death-ray, count: 1}
        specials: [zyro-shield, high-energy-focus, guardian-repair]
