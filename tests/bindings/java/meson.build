java_built = custom_target(
  'java-built',
  input: java_jar,
  output: 'built',
  command: ['touch', '@OUTPUT@'],
  build_by_default: java_option.enabled(),
)

if not java_option.enabled()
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
