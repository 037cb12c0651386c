// Finds the system's ICD loader at run time.
#pragma once

#include <string>

#include "driver/api.hpp"

namespace clcaps::driver {

struct Loader {
  Api api;  // null when there is no loader
  std::string path;
  // Each name that was tried, and why it failed.
  std::string failures;
};

// Throws bad_loader when CLCAPS_OPENCL_LIBRARY names something else than an OpenCL library.
Loader open_loader();

struct LoaderName {
  std::string name;
  std::string version;
};

// Empty for a library that is no ICD loader. With ocl-icd, asking starts every driver.
LoaderName name_of(const Loader& loader);

}  // namespace clcaps::driver
