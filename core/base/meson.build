core_sources += files(
  'suggest.cpp',
  'text.cpp',
)
