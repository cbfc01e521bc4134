format: 1
tech: {weapons: 15, computers: 10}
race: alkari
templates: {plain: &plain {hull: medium, armour: Duralloy II}}
components:
  - {id: laser, max_damage: 5}
  - {id: lance, like: ion-cannon, name: Lance, max_damage: 12, range: 2, size: 3}
  - {id: dart, like: nuclear-missile-2, damage: 8, speed: 1.5, shots: unlimited}
  - {id: sure, like: warp-dissipator, params: "hit_pct=80;speed_loss=2"}
  - {id: kraken, like: huge, hit_points: 4000, monster: true}
  - {id: giants, like: human, hit_point_factor: 2.5}
designs:
  - {<<: *plain, name: Lancer, role: fighter, weapons: [{type: lance, count: 2}, dart]}
  - {name: Kraken, hull: kraken, race: giants, tech: 30, specials: [sure], shield: none}
