cli_sources = files(
  'diff.cpp',
  'doctor.cpp',
  'get.cpp',
  'library.cpp',
  'list.cpp',
  'main.cpp',
  'output.cpp',
  'replay.cpp',
  'select.cpp',
  'show.cpp',
  'source.cpp',
)
cli_dependencies = [dependency('CLI11', version: '>=2.1'), cxx.find_library('dl', required: false)]

# The installed command finds the library under any prefix.
cli_rpath = get_option('prefix') == '/usr' ? '' : '$ORIGIN/..' / get_option('libdir')

if install_development_files
  install_man('clcaps.1')
endif
