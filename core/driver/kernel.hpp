// The one place where clcaps makes a context: a listed device need not be a working one.
#pragma once

#include <string>

#include "model/system.hpp"

namespace clcaps::driver {

// Builds and runs a tiny kernel and checks its result. Empty on success, else what went wrong.
std::string try_kernel(const Device& device);

}  // namespace clcaps::driver
