# Its missiles can fire from anywhere, so a click on the enemy is always an attack.
tech: 20
designs:
  - name: Lancer
    hull: large
    armor: zortrium
    computer: battle-computer-5
    engine: fusion-drives
    maneuver: maneuver-3
    weapons: [{type: stinger-missiles-5, count: 2}, {type: fusion-beam, count: max}]
