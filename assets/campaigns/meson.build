stock_campaign_files = files('orion.yaml')
