core_sources += files(
  'check_drivers.cpp',
  'check_loader.cpp',
  'check_machine.cpp',
  'client.cpp',
  'doctor.cpp',
  'isolated.cpp',
  'probes.cpp',
  'registry.cpp',
  'report.cpp',
)
worker_sources = files('main.cpp')
