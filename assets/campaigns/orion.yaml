format: 1
name: The Road to Orion
description: >-
  One fleet, six design slots, and three empires between you and the Guardian of Orion. Every jump
  makes your rivals stronger.

rounds: 30
first_retreat: 4
delayed_retreat: true
first_level: 6
last_level: 36

economy:
  money: 400
  scale: 500
  growth: 22
  home: 38
  settled: 4
  captured: 4
  salvage: 25
  reward: 10

easy: {enemies: 72, guardian: 70, spare_time: 7}
normal: {enemies: 100, guardian: 85, spare_time: 5}
hard: {enemies: 135, guardian: 100, spare_time: 5, player: commodore}

fleet:
  - {design: Scout, count: 1}
  - {design: Fighter, count: 12}
  - {design: Bomber, count: 0}
  - {design: Destroyer, count: 2}
  - {design: Colony Ship, count: 1}

freighter:
  name: Freighter
  hull: medium
  armor: titanium-2
  art: freighter

# A lesser Guardian than the one of the scenario, which takes a fleet of the last age to beat.
components:
  - {id: old-guardian-body, like: orion-guardian-body, name: Ancient Hull, hit_points: 6000, defense: 4}
guardians_star: Orion
guardian:
  name: Guardian
  hull: old-guardian-body
  computer: battle-computer-7
  shield: deflector-shield-6
  ecm: ecm-jammer-3
  engine: nuclear-engines
  maneuver: maneuver-2
  weapons:
    - {type: scatter-pack-7-missiles-5, count: 56}
    - {type: stellar-converter, count: 24}
    - {type: anti-matter-torpedoes, count: 18}
    - {type: death-ray, count: 1}
  specials: [automated-repair-system, anti-missile-rockets]

sectors:
  - name: The Near Stars
    strength: 150
    colonies: 52
    systems: [patrol, patrol, patrol, patrol, raid, escort, ambush, defense, siege, monster, derelict, trader]
    monsters:
      - {design: Pirate Cutter, worth: 280}
  - name: The Marches
    strength: 385
    colonies: 44
    systems: [patrol, patrol, patrol, raid, escort, ambush, ambush, defense, siege, monster, derelict, trader]
    monsters:
      - {design: Pirate Sloop, worth: 400}
  - name: The Approaches
    strength: 560
    colonies: 52
    systems: [patrol, patrol, raid, escort, ambush, ambush, defense, siege, monster, monster, derelict, trader]
    monsters:
      - {design: Pirate Brig, worth: 520}
      - {design: Amoeba, worth: 20000}

races:
  - race: human
    people: Humans
    trait: Diplomats. Rivals grow weary of war a third sooner, and trade adds 15% to income.
    peace: 135
    income: 115
    leader: Speaker Ilvane
    greeting: We had hoped to meet you across a table. It is not too late for one.
    threat: Every door that we held open for you is now shut.
    plea: Enough have died to make your point. Name your terms.
  - race: alkari
    people: Alkari
    trait: Born pilots, with 3 more defense and initiative. Their income is 30% lower.
    income: 70
    leader: Wingmother Keeth
    greeting: You fly like something that was never meant to. Turn back.
    threat: Look up, crawler. We are above you already.
    plea: Our nests are empty of fliers. Pass, and leave us the sky.
  - race: bulrathi
    people: Bulrathi
    trait: Fearsome troops. An invasion takes no time, and colonies yield 25% more.
    invades_at_once: true
    colony_income: 125
    leader: Warchief Dorrum
    greeting: Good. It has been a dull season.
    threat: I will have your hulls beaten into roofs.
    plea: You hit hard. I respect that, and would like it to stop.
  - race: darlok
    people: Darloks
    trait: Spies. They see every design ahead with no scout, choose from four technologies, and have 8% more income.
    income: 108
    spies: true
    offers: 4
    leader: The Voice Behind
    greeting: We have read your orders. They were not very good.
    threat: Count your officers tonight. Then count them again.
    plea: This war has become expensive. Shall we forget whose it was?
  - race: klackon
    people: Klackons
    trait: Tireless workers, with 12% more income.
    income: 112
    leader: The Ninth Queen
    greeting: You are in the way of the work.
    threat: The hive has set a million aside for you.
    plea: The work has stopped. This must not be. Take this, and go.
  - race: meklar
    people: Meklars
    trait: Machines that waste nothing. Scrapping returns three quarters of the cost, and income is 8% higher.
    income: 108
    refund: 75
    leader: Prime Unit 7
    greeting: Your fleet has been measured. It is mostly scrap.
    threat: Your removal has been given the highest priority.
    plea: Further loss exceeds tolerance. We propose a halt.
  - race: mrrshan
    people: Mrrshans
    trait: Deadly gunners, with 4 more attack and initiative. Their income is 30% lower.
    income: 70
    leader: Huntress Sarrai
    greeting: Run, if you like. We enjoy it more.
    threat: No more playing. I want your throat.
    plea: This prey has teeth. Go and hunt elsewhere, and so shall we.
  - race: psilon
    people: Psilons
    trait: Scholars. Every other victory brings a third technology, from four on offer. Their income is 10% lower.
    income: 90
    research: 250
    offers: 4
    leader: Provost Ennuin
    greeting: We have modelled your voyage. You will not like the result.
    threat: We regret that you have become an experiment.
    plea: Our model was in error. We should like to stop testing it.
  - race: sakkra
    people: Sakkra
    trait: Quick breeders. All colonies but the first yield 80% more.
    colony_income: 180
    leader: Broodlord Hassk
    greeting: We need that world. We need all of them.
    threat: For each that you burn, ten will hatch.
    plea: Even we cannot lay so fast. Let there be an end.
  - race: silicoid
    people: Silicoids
    trait: Living stone. They settle any planet, and gain 50% more salvage.
    settles_anywhere: true
    salvage: 150
    leader: The Elder Seam
    greeting: You are brief. We will wait.
    threat: We have noticed you. That is rare, and unlucky.
    plea: We are cracked through. Move on, small quick things.

stars: [
  Achernar, Adhara, Albireo, Alcor, Aldebaran, Algol, Alhena, Alkaid, Almach, Alphard, Altair, Ankaa,
  Antares, Arcturus, Ascella, Atria, Avior, Canopus, Capella, Caph, Castor, Deneb, Diphda, Dubhe,
  Elnath, Eltanin, Enif, Fomalhaut, Gacrux, Hadar, Hamal, Izar, Kochab, Markab, Menkar, Merak, Mimosa,
  Mirach, Mirfak, Mizar, Naos, Nunki, Phecda, Polaris, Pollux, Procyon, Regulus, Sabik, Sadr, Sargas,
  Scheat, Shaula, Sirius, Spica, Suhail, Thuban, Vega, Wezen, Zaurak, Zosma,
]
