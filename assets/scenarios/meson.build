# In teaching order: the menu lists them so.
stock_scenario_files = files(
  'first-contact.yaml',
  'swarm.yaml',
  'shield-wall.yaml',
  'missile-boats.yaml',
  'asteroid-belt.yaml',
  'fleet-action.yaml',
)
