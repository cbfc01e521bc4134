armada_tables = files('units.tsv', 'rapid-fire.tsv', 'short-names.tsv')
