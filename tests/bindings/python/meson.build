configure_file(input: 'python.in', output: 'python', configuration: {'python': python.full_path()})
test_depends += python_package

foreach name, arguments : {
  'python': [meson.current_source_dir(), '--ignore', files('test_packaging.py')],
  'python-packaging': files('test_packaging.py'),
}
  test(name, run_pytest, args: [name, arguments], env: test_env, depends: test_depends, timeout: 1200)
endforeach
