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
)

attrition_scenarios = files(
  'attrition/attrition-border-clash.yaml',
  'attrition/attrition-outpost.yaml',
  'attrition/attrition-relief.yaml',
  'attrition/attrition-three-way.yaml',
  'attrition/attrition-last-stand.yaml',
)

stock_scenario_files = {
  'tactical_scenarios': tactical_scenarios,
  'attrition_scenarios': attrition_scenarios,
}
