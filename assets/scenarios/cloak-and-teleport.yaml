name: Out of Nowhere
description: >-
  Mirages jump to any square, and Phantoms are hard to hit until they fire. Neither lasts in a
  brawl, so wait until both can strike at once.
attacker:
  name: The Unseen
  race: darlok
  stacks:
    - {design: Phantom, count: 15}
    - {design: Mirage, count: 18}
defender:
  name: Palace Guard
  race: bulrathi
  retreat: 7
  stacks:
    - {design: Sunspear, count: 1}
    - {design: Harpoon, count: 2}
    - {design: Warden, count: 3}
