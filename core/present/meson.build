# For the library, which prepares a program's environment.
sources = files('launch.cpp', 'plan.cpp', 'replay_launch.cpp', 'shortfall.cpp')
facts = ['vendor_options']

# For the drivers, which run in the program.
driver_sources = files('exports.cpp', 'replies.cpp')
installed_sources = files('asking_again.cpp', 'hooked_table.cpp')
recording_sources = [driver_sources, files('answers.cpp', 'icd.cpp', 'refusals.cpp')]
replay_sources = [
  installed_sources,
  files(
    'execute/contexts.cpp',
    'execute/executor.cpp',
    'execute/formats.cpp',
    'execute/limits.cpp',
    'execute/memory.cpp',
    'execute/programs.cpp',
    'execute/queries.cpp',
    'lacking.cpp',
    'start.cpp',
  ),
]
run_sources = [driver_sources, installed_sources, files('plan.cpp', 'run/drivers.cpp', 'run/hiding.cpp')]
