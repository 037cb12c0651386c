core_sources = []
subdir('base')
subdir('os')
subdir('catalog')
subdir('model')
subdir('driver')
subdir('snapshot')
subdir('select')
subdir('probe')

core_headers = declare_dependency(
  include_directories: include_directories('.'),
  sources: [keys_hpp, derived_hpp],
  dependencies: [fmt_headers, opencl_headers],
  compile_args: '-DCLCAPS_RELEASE="@0@"'.format(meson.project_version()),
)

# Apart from the rest, which sees only fmt's declarations, so that its implementation is compiled once.
format_library = static_library(
  'clcaps-format',
  'base/format.cpp',
  cpp_args: '-DFMT_HEADER_ONLY',
  dependencies: fmt_headers,
  gnu_symbol_visibility: 'inlineshidden',
  pic: true,
)

core = declare_dependency(
  link_with: static_library(
    'clcaps-core',
    core_sources,
    cpp_pch: 'base/precompiled.hpp',
    link_with: format_library,
    dependencies: [core_headers, dependency('nlohmann_json', version: '>=3.10')],
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
  dependencies: [core_headers, dependency('threads'), cxx.find_library('dl', required: false)],
)

subdir('replay')
