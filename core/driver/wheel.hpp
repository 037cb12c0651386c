// The loader in pyopencl's wheel. Besides the system's drivers it reads those that pip has put
// beside it, so a program that has such drivers is best told what that loader shows.
#pragma once

#include <string>
#include <vector>

#include "os/environment.hpp"

namespace clcaps::driver {

// pyopencl sets it to its package's folder, and its loader reads it.
inline constexpr const char* kWheelVariable = "PYOPENCL_HOME";

// For the whole process. The package need not have been imported.
void set_wheel(const std::string& package);
// That loader's file; empty without a wheel.
std::string wheel_loader();
// What tells that loader of the package; nothing without a wheel.
std::vector<os::Setting> wheel_settings();

struct WheelDriver {
  std::string icd_file;
  std::string library;
};

std::vector<WheelDriver> wheel_drivers();
// Those that the loader would read with this process's variables.
std::vector<WheelDriver> wheel_drivers_in_sight();

}  // namespace clcaps::driver
