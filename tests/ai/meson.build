test('ai', executable('test-ai', files('captain.c'), dependencies: position_support), timeout: 600)
