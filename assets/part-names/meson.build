# first-release.tsv holds the ids and names of Starfray 0.1.0's parts, and never changes.
first_release_table = files('first-release.tsv')
alias_table = files('aliases.tsv')
