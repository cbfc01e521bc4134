name: Hard Shell
description: >-
  Kholdan has twelve missile bases under a planetary shield, and no fleet. Its missiles
  reach every square.
seed: 1
rules: {max_rounds: 30}
challenge:
  budget: 16000
  bronze: 13000
  silver: 7000
  gold: 3900
  hint: >-
    Only the best bombs do much through this shield. The rest is getting there: speed, a jammer and
    an inertial stabilizer make the missiles miss.
attacker:
  name: Siege Train
  race: bulrathi
  tech: 16
  lacks: [death-spores, automated-repair-system]
defender:
  name: Kholdan Garrison
  race: klackon
  tech: 15
  colony: {name: Kholdan, population: 90, factories: 250, bases: 12}
