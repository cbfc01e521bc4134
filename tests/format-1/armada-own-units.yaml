# Ten added units, of which three have the id or the name of a unit that is now stock.
model: armada
rules: {preset: article, rapid_fire: true}
units:
  - {id: cruiser, rapid_fire: {reaper: 4, Pathfinder: 2}}
  - {id: u1, like: bomber}
  - {id: reaper, like: destroyer, attack: 3100, rapid_fire: {crawler: 9}}
  - {id: scout, like: heavy-fighter, name: Pathfinder}
  - {id: Crawler, like: solar-satellite, shield: 7}
  - {id: bc, like: small-cargo}
  - {id: u6, like: cruiser}
  - {id: u7, like: recycler}
  - {id: u8, like: ion-cannon}
  - {id: u9, like: light-laser}
  - {id: u10, like: battleship}
attacker:
  fleets:
    - {tech: 3, units: {u1: 4, reaper: 11, pathfinder: 30, bc: 5, u6: 9, u10: 2}}
defender:
  fleets:
    - {tech: 5, units: {cruiser: 60, crawler: 40, u7: 3, u8: 12, u9: 50}}
