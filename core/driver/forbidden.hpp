// Queries in which a driver has died in a worker. This process never puts them to that driver.
#pragma once

#include <cstdint>
#include <string>

namespace clcaps::driver {

void forbid(const std::string& library, std::uint32_t query);
// The handle is that of any platform, device or sub-device.
bool is_forbidden(const void* handle, std::uint32_t query);

}  // namespace clcaps::driver
