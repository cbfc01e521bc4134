name: Out of Fuel
description: >-
  Eight rocket cruisers, with five volleys each and no guns. One volley that lands will wreck a
  squadron.
seed: 1
rules: {max_rounds: 40}
challenge:
  budget: 7000
  bronze: 5000
  silver: 3500
  gold: 2550
  hint: >-
    These rockets fly two and a half squares a turn, and soon run out of fuel. A ship with a speed
    of 3 can stay ahead of them. An inertial stabilizer adds 1.
designs:
  - name: Arbalest
    hull: large
    tech: 20
    computer: battle-computer-5
    armor: duralloy
    weapons: [{type: scatter-pack-5-rockets-5, count: 8}]
    specials: [battle-scanner]
attacker:
  name: Long Patrol
  race: human
  tech: 24
  knows: [nuclear-engines, subspace-drives, fusion-drives, impulse-engines, inertial-stabilizer,
          battle-computer-2, battle-computer-3, duralloy, zortrium, deflector-shield-2,
          gatling-laser, ion-cannon, neutron-blaster]
  lacks: [nuclear-missile-2]
defender:
  name: Red Raiders
  race: mrrshan
  retreat: never
  stacks:
    - {design: Arbalest, count: 8}
