# In teaching order: the menu lists them so.
stock_scenario_files = files('first-contact.yaml')
