test(
  'design',
  executable(
    'test-design',
    files(
      'cases.c',
      'catalogue.c',
      'design_builder.c',
      'designer.c',
      'examples.c',
      'fleet_art.c',
      'missile_bases.c',
      'properties.c',
      'ratings.c',
      'refusals.c',
      'space_and_cost.c',
      'stock_content.c',
    ),
    dependencies: test_support,
  ),
  timeout: 120,
)
