# The headers here are neutral. posix/ serves every POSIX system, with what posix/system.hpp asks
# of the system's own folder.
sources = files('changed_variables.cpp', 'input.cpp', 'process.cpp')
if host_machine.system() != 'windows'
  sources += files('paths.cpp')
  subdir('posix')
endif
subdir(host_machine.system() == 'darwin' ? 'macos' : host_machine.system())
