stock_design_files = files('classic.yaml')
