// The machine's main memory.
#pragma once

#include <cstdint>
#include <optional>

namespace clcaps::os {

// What this process could allocate now without swapping, in bytes. On Linux that is no more than
// its cgroups and its resource limits have left.
std::optional<std::uint64_t> free_host_memory();

}  // namespace clcaps::os
