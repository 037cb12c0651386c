# All but start(), which the scripted driver of the tests has its own version of.
icd = declare_dependency(
  link_whole: static_library(
    'clcaps-icd',
    files('exports.cpp', 'icd.cpp', 'refusals.cpp'),
    dependencies: core_headers,
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
  dependencies: core,
  link_args: [runtime_link_args, '-Wl,-z,nodelete', '-Wl,--version-script=' + meson.current_source_dir() / 'icd.map'],
)
replay_sources = files('start.cpp')
