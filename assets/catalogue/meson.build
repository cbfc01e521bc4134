# In the order of fray_family.
catalogue_tables = files(
  'hulls.tsv',
  'armor.tsv',
  'engines.tsv',
  'maneuver.tsv',
  'computers.tsv',
  'shields.tsv',
  'ecm.tsv',
  'beams.tsv',
  'missiles.tsv',
  'torpedoes.tsv',
  'bombs.tsv',
  'bioweapons.tsv',
  'specials.tsv',
  'planetary-shields.tsv',
  'races.tsv',
)
