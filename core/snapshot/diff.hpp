// What differs between two systems.
#pragma once

#include "model/system.hpp"

namespace clcaps {

// A list of Difference records. Order, and values that change by themselves, are no difference.
Value diff(const System& before, const System& after);

}  // namespace clcaps
