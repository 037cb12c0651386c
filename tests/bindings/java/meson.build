# The conformance suite takes this file as the sign that the jar is built.
java_built = custom_target(
  'java-built',
  input: java_jar,
  output: 'built',
  command: ['touch', '@OUTPUT@'],
  build_by_default: java_option.enabled(),
)

if java_option.enabled()
  test_depends += java_built
else
  # Before Meson 1.7 a plain `ninja` builds all that tests depend on, which would run Maven. So
  # the jar is built by a test that runs first, and alone.
  test(
    'java-build',
    find_program('build-or-skip'),
    env: test_env,
    priority: 100,
    is_parallel: false,
    timeout: 900,
  )
endif

test(
  'java',
  run_pytest,
  args: ['java', files('test_java.py')],
  env: test_env,
  depends: test_depends,
  timeout: 900,
)
