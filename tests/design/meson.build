test(
  'design',
  executable(
    'test-design',
    'cases.c',
    'yard.c',
    'test_bases.c',
    'test_designer.c',
    'test_examples.c',
    'test_fitting.c',
    'test_properties.c',
    'test_ratings.c',
    'test_refusals.c',
    'test_stock.c',
    dependencies: test_support,
  ),
  timeout: 120,
)
