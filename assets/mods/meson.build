stock_mod_files = files('fusion.yaml', 'moo1-prices.yaml')
