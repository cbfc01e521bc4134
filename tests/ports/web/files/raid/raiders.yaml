designs:
  - {name: Raider, hull: medium, art: endless.svg, weapons: [{type: laser, count: 1}]}
