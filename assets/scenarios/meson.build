# In teaching order: the menu lists them so.
tactical_scenarios = files(
  'first-contact.yaml',
  'swarm.yaml',
  'shield-wall.yaml',
  'missile-boats.yaml',
  'asteroid-belt.yaml',
  'repulsors.yaml',
  'cloak-and-teleport.yaml',
  'siege.yaml',
  'bio-raid.yaml',
  'fighting-withdrawal.yaml',
  'fleet-action.yaml',
  'guardian.yaml',
  'flagship.yaml',
  'relief.yaml',
  'blockade.yaml',
  'pirates.yaml',
  'amoeba.yaml',
  'crystal.yaml',
)

challenges = files(
  'challenges/challenge-shut-out.yaml',
  'challenges/challenge-piercing.yaml',
  'challenges/challenge-swarm.yaml',
  'challenges/challenge-first-strike.yaml',
  'challenges/challenge-salvos.yaml',
  'challenges/challenge-repulsors.yaml',
  'challenges/challenge-planet.yaml',
  'challenges/challenge-cloud.yaml',
  'challenges/challenge-repair.yaml',
  'challenges/challenge-assassin.yaml',
)

armada_scenarios = files(
  'armada/armada-raid.yaml',
  'armada/armada-death-star.yaml',
  'armada/armada-alliance.yaml',
  'armada/armada-prototype.yaml',
  'armada/armada-million.yaml',
)

attrition_scenarios = files(
  'attrition/attrition-border-clash.yaml',
  'attrition/attrition-outpost.yaml',
  'attrition/attrition-relief.yaml',
  'attrition/attrition-three-way.yaml',
  'attrition/attrition-last-stand.yaml',
)

ground_scenarios = files(
  'ground/ground-four-squads.yaml',
  'ground/ground-grand-army.yaml',
  'ground/ground-arena.yaml',
  'ground/ground-stragglers.yaml',
  'ground/ground-dead-jedi.yaml',
  'ground/ground-legion.yaml',
)

stock_scenario_files = {
  'tactical_scenarios': tactical_scenarios,
  'challenges': challenges,
  'armada_scenarios': armada_scenarios,
  'attrition_scenarios': attrition_scenarios,
  'ground_scenarios': ground_scenarios,
}
