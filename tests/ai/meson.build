test(
  'ai',
  executable('test-ai', files('captain.c', 'cases.c', 'fights.c'), dependencies: position_support),
  timeout: 600,
)
