core_sources += files(
  'diff.cpp',
  'json.cpp',
  'load.cpp',
  'read.cpp',
  'write.cpp',
)
