// In the worker: finds out how the caller can have every healthy driver, and tries that out.
#pragma once

#include "worker/supervisor.hpp"

namespace clcaps::probe {

// For a report that has traced its platforms. With a bad driver it may write a lasting folder.
Arrangement arrange(Supervisor& supervisor, const Report& report);

}  // namespace clcaps::probe
