// How the Khronos loader makes a list of drivers and layers of what Windows records. See
// loader/windows in https://github.com/KhronosGroup/OpenCL-ICD-Loader at commit 45cdbda4.
#pragma once

#include "os/drivers.hpp"
#include "registry/registry.hpp"

namespace clcaps::probe::windows {

// In the loader's order, and each file once. An older loader knows fewer sources.
std::vector<Registration> drivers_in(const os::DriverRecords& records, const LoaderRules& rules,
                                     const LoaderFacts& loader = {});
std::vector<Registration> layers_in(const os::DriverRecords& records, const LoaderRules& rules);

// The loader's buffers are too small for it, so it reads neither this value nor any after it.
bool ends_the_reading(const os::KeyValue& value);
bool is_enabled(const os::KeyValue& vendor);
// The adapter itself, or the component, from which the loader takes a driver; else null.
const os::DeviceNode* supplier_of(const os::DisplayAdapter& adapter);

// Such as HKLM\SOFTWARE\Khronos\OpenCL\Vendors.
std::string key_name(std::string_view key);

}  // namespace clcaps::probe::windows
