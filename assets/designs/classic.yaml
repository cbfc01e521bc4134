# The five designs that every empire starts with.
tech: 1
designs:
  - name: Scout
    description: An unarmed explorer that is mostly fuel tank.
    role: scout
    hull: small
    specials: [reserve-fuel-tanks]

  - name: Fighter
    description: One laser and three hit points. Dangerous only by the dozen.
    role: fighter
    hull: small
    weapons:
      - {type: laser, count: 1}

  - name: Bomber
    description: Bombs for a colony, and two lasers to get there.
    role: bomber
    hull: medium
    weapons:
      - {type: nuclear-bomb, count: 2}
      - {type: laser, count: 2}

  - name: Destroyer
    description: Opens with two missiles, then closes in with its lasers.
    role: destroyer
    hull: medium
    weapons:
      - {type: nuclear-missile-2, count: 1}
      - {type: laser, count: 3}

  - name: Colony Ship
    description: Slow, unarmed and worth nearly thirty fighters.
    role: colony
    hull: large
    specials: [standard-colony-base]
