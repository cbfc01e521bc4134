# An example pack. docs/packs.md explains each key.
name: The Manta Grounds
description: Whalers hunt the star mantas, which strike back with lightning.

components:
  # A creature is a hull with a monster's device. Both are restricted, so that no fleet builds them.
  - id: manta-body
    like: large
    name: Manta
    hit_points: 300
    defense: 2
    monster: true
    restricted: true
    art: art/manta.svg
  - id: manta-shock
    like: crystal-discharge
    name: Manta Shock
    params: {first_ship_damage: 8, extra_ship_damage: 4, attack_loss: 1, repair_loss_pct: 0}
  # Anyone who plays with the pack can build this.
  - {id: harpoon, like: ion-cannon, name: Harpoon, size: 30, cost: 16, range: 2}

# There are no missiles of the first kind out here. The five-shot rack goes with it.
hide: [nuclear-missile-2]

rules: {max_rounds: 40}

tech: 12
designs:
  - name: Manta
    description: It glides in among its hunters, and shocks all eight squares around it.
    hull: manta-body
    engine: nuclear-engines
    maneuver: maneuver-2
    specials: [manta-shock]
  - name: Whaler
    description: Its harpoons reach just past a manta's shock.
    role: destroyer
    hull: large
    art: art/whaler.svg
    computer: battle-computer-2
    armor: duralloy
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons: [{type: harpoon, count: max}]
  - name: Chaser
    description: A cheap boat that keeps a manta busy.
    role: fighter
    hull: medium
    computer: battle-computer-2
    engine: nuclear-engines
    maneuver: maneuver-2
    weapons: [{type: laser, count: max}]

scenarios:
  - scenarios/first-hunt.yaml
  - scenarios/the-crossing.yaml
