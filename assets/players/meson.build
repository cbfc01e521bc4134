commodore_weights = files('commodore.tsv')
value_weights = files('value.tsv')
