sources += files(
  'cache.cpp',
  'child.cpp',
  'command.cpp',
  'environment.cpp',
  'exceptions.cpp',
  'folders.cpp',
  'guest.cpp',
  'host_memory.cpp',
  'host_process.cpp',
  'lasting.cpp',
  'library.cpp',
  'limits.cpp',
  'memory.cpp',
  'native.cpp',
  'parent.cpp',
  'paths.cpp',
  'read.cpp',
  'spawn.cpp',
  'stream.cpp',
  'temporary.cpp',
  'write.cpp',
)

# What the finding of drivers and the doctor ask of Windows.
sources += files('drivers.cpp', 'drivers_devices.cpp', 'drivers_file.cpp', 'drivers_kernel.cpp', 'machine.cpp')
system_libraries += [cxx.find_library('advapi32'), cxx.find_library('cfgmgr32'), cxx.find_library('version')]
