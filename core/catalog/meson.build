# A template is rendered with: command: [generate, '@INPUT@', '@OUTPUT@'], depend_files: catalog_files
generate = [
  import('python').find_installation(modules: ['jinja2']),
  '-B',
  files('generate.py'),
  '--set',
  'version=' + meson.project_version(),
]
catalog_files = files(
  'capabilities.tsv',
  'catalog.py',
  'constants.tsv',
  'extensions.tsv',
  'generate.py',
  'properties.tsv',
  'records.tsv',
)

keys_hpp = custom_target(
  input: 'keys.hpp.j2',
  output: 'keys.hpp',
  command: [generate, '@INPUT@', '@OUTPUT@'],
  depend_files: catalog_files,
)
core_sources += files('catalog.cpp')
core_sources += custom_target(
  input: 'tables.cpp.j2',
  output: 'tables.cpp',
  command: [generate, '@INPUT@', '@OUTPUT@'],
  depend_files: catalog_files,
)
