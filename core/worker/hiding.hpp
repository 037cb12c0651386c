// The variables that keep bad drivers from this process and its children, and not from workers.
#pragma once

#include "os/environment.hpp"
#include "os/process.hpp"

namespace clcaps::probe {

// Held while clcaps changes the process's variables or lets a driver in, and while it hands the
// variables to a worker.
os::ForkSafeMutex& process_lock();

// What takes back the hiding that clcaps has done, here or in a parent; nothing if there is none,
// or the user has chosen other drivers since. Both need the lock.
std::vector<os::Setting> without_hiding();
// Replaces that hiding, and notes what the variables were before it.
void hide(const std::vector<os::Setting>& hiding);

// The variables that `hide` may have changed, as they are now; none if it has not changed any.
std::vector<os::Setting> hiding_variables();

}  // namespace clcaps::probe
