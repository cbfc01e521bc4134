tech: 12
designs:
  - name: Lancer
    hull: medium
    computer: battle-computer-2
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons:
      - {type: ion-cannon, count: 1}
      - {type: laser, count: 1}
