name: Raid of three files
designs: [raiders.yaml]
attacker:
  stacks: [{design: Raider, count: 3}]
defender:
  retreat: never
  stacks: [{design: Fighter, count: 2}]
