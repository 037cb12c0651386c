# Every suite leaves a JUnit file in test-results/, from which scripts/test takes its counts.
test_env = environment({'CLCAPS_BUILD': meson.project_build_root()})
run_pytest = find_program('run-pytest')

scripted_driver = shared_module(
  'scripted',
  files('icd/fission.cpp', 'icd/queries.cpp', 'icd/script.cpp'),
  name_prefix: '',
  dependencies: icd,
  gnu_symbol_visibility: 'inlineshidden',
)
test_depends = [libclcaps, worker, replay_driver, scripted_driver]
if not is_disabler(cli)
  test_depends += cli
endif

subdir('snapshot')
subdir('bindings')
