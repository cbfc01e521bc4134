stock_design_files = files('classic.yaml', 'early.yaml', 'middle.yaml', 'late.yaml', 'monsters.yaml')
