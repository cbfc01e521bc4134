name: The Siege of Vega
description: >-
  You hold Vega, whose bases reach every square and whose shield stops most guns. Bombers must come
  close: block the way and kill them first.
attacker:
  name: Siege Train
  player: captain
  nerve: 2
  retreat: 9
  stacks:
    - {design: Paladin, count: 1}
    - {design: Sapper, count: 17}
    - {design: Reaver, count: 3}
defender:
  name: Vega Garrison
  race: psilon
  tech: 20
  player: human
  stacks:
    - {design: Corsair, count: 14}
    - {design: Kestrel, count: 33}
  colony: {name: Vega, population: 80, factories: 200, bases: 3, missile: merculite-missiles-2}
