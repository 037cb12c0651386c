// Runs a helper program from inside someone else's process.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "os/file.hpp"

namespace clcaps::os {

// Starts the program with exec and returns all that it writes to its standard output, which is a
// socket: the program sees that close when this process ends. Its other streams are /dev/null.
// It needs neither SIGCHLD nor an exit status, and leaves no zombie.
std::string capture(const std::vector<std::string>& command, std::chrono::milliseconds timeout,
                    std::size_t limit);

// For poll(): what is left until the deadline, rounded up, and 0 once it has passed.
int milliseconds_until(std::chrono::steady_clock::time_point deadline);

}  // namespace clcaps::os
