# Stock designs that a later release might add.
designs:
  - {name: Prism, hull: huge, weapons: [crystal-ray, light-laser]}
