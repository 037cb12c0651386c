subdir('include/clcaps')

public_headers = declare_dependency(
  include_directories: include_directories('include'),
  sources: properties_h,
)

capi_sources = [
  files('boundary.cpp', 'catalog.cpp', 'discovery.cpp', 'objects.cpp', 'operations.cpp', 'systems.cpp', 'values.cpp'),
  custom_target(
    input: 'getters.cpp.j2',
    output: 'getters.cpp',
    command: [generate, '@INPUT@', '@OUTPUT@'],
    depend_files: [catalog_files, files('signatures.j2')],
  ),
]
