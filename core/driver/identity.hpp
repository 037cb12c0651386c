// Tells whether two objects stand for the same platform or device of this process, without letting
// a driver in.
#pragma once

#include "model/system.hpp"

namespace clcaps::driver {

// A device's id without the "+2" that tells it from its twins.
std::string_view bare_id(const Device& device);

// Equal for objects that have, or would get, the same handle. A recorded object equals only itself.
std::uint64_t identity_of(const Platform& platform);
std::uint64_t identity_of(const Device& device);

}  // namespace clcaps::driver
