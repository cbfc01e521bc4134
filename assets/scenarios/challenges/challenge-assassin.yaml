name: One Shot
description: >-
  The warlord's barge lies behind a fleet that you cannot beat. Destroy the barge, and the
  rest does not matter.
seed: 1
rules: {max_rounds: 10}
challenge:
  budget: 7000
  bronze: 4800
  silver: 3000
  gold: 1800
  hint: >-
    A teleporter acts first and jumps to any square. Bring just enough guns to kill the barge before
    its guards kill you.
objective: {side: attacker, type: destroy, stack: Barge}
designs:
  - name: Barge
    hull: huge
    tech: 20
    computer: battle-computer-3
    shield: deflector-shield-4
    armor: duralloy
    weapons: [{type: fusion-beam, count: 12}]
attacker:
  name: Knives
  race: darlok
  tech: 38
  knows: [sub-space-teleporter, fusion-beam, neutron-blaster, ion-cannon, hard-beam, mass-driver,
          battle-computer-3, battle-computer-5, fusion-drives, nuclear-engines, zortrium,
          duralloy, deflector-shield-4, deflector-shield-2,
          graviton-beam, inertial-stabilizer]
  lacks: [nuclear-missile-2]
defender:
  name: The Warlord
  race: mrrshan
  retreat: never
  stacks:
    - {design: Paladin, count: 8}
    - {design: Barge, count: 1}
    - {design: Longbow, count: 6}
    - {design: Reaver, count: 30}
