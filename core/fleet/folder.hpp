// Reads a fleet's folder without ever holding more than a few of its machines.
#pragma once

#include <functional>

#include "model/system.hpp"

namespace clcaps::fleet {

// Adds what was learnt of one machine to a result. These run one at a time, in the order of the
// machines' names, so the result does not depend on the threads.
using Contribution = std::function<void()>;
// Runs on any thread, and is given the machine's name and files. The system is dropped when it
// returns. If it runs out of memory, it is called again.
using Examine = std::function<Contribution(const FleetMachine& machine, const System& system)>;

// Gives the machines that could not be read.
std::vector<FleetMachine> read_machines(const std::string& folder, const Examine& examine);

// Whether the problem says that the file stops short of what the machine showed.
bool leaves_file_partial(const Problem& problem);

}  // namespace clcaps::fleet
