ruby_other_abi = shared_module('other-abi', 'other_abi.c', name_prefix: '')
test_depends += [ruby_gem, ruby_other_abi]

test(
  'ruby',
  run_pytest,
  args: ['ruby', meson.current_source_dir()],
  env: test_env,
  depends: test_depends,
  timeout: 900,
)
