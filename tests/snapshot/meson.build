test(
  'import',
  run_pytest,
  args: [
    'import',
    files('test_import_corpus.py', 'test_import_forms.py', 'test_import_saved.py', 'test_import_values.py'),
  ],
  env: test_env,
  depends: test_depends,
  timeout: 900,
)
