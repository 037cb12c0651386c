// In the worker: finds out how the caller can have every healthy driver, and tries that out.
#pragma once

#include "worker/supervisor.hpp"

namespace clcaps::probe {

// For a report that has traced its platforms. With a bad driver it may write a lasting folder.
Arrangement arrange(Supervisor& supervisor, const Report& report);
// Arranges again if a problem from `first_new` on has made a driver bad.
void arrange_after_trials(Supervisor& supervisor, Report& report, std::size_t first_new);

}  // namespace clcaps::probe
