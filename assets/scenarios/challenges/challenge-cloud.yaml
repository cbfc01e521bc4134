name: Clear the Air
description: >-
  Six hundred pellet fighters, whose guns get through any shield of yours. Shooting them one
  at a time would take all day.
seed: 1
rules: {max_rounds: 15}
challenge:
  budget: 6000
  bronze: 4400
  silver: 1800
  gold: 450
  hint: >-
    A pulsar harms every ship of each stack beside it, and these ships have 3 hit points. It has to
    get there first.
attacker:
  name: Star Wardens
  race: silicoid
  tech: 20
  lacks: [repulsor-beam, deflector-shield-5, deflector-shield-4]
defender:
  name: The Cloud
  race: klackon
  retreat: never
  stacks:
    - {design: Needle, count: 600}
