// Finds the system's OpenCL library at run time: an ICD loader, or a driver in a loader's place.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "driver/api.hpp"
#include "model/system.hpp"

namespace clcaps::driver {

struct Loader {
  Api api;  // null when there is no loader
  std::string path;
  // Each name that was tried, and why it failed.
  std::string failures;
};

// Tells a worker the result of its caller's own_loader().
inline constexpr const char* kLoaderVariable = "CLCAPS_WORKER_LOADER";

// The loader that this process has or would load, where a worker might find another; else empty.
// It loads nothing.
std::string own_loader();
// Throws bad_loader when CLCAPS_OPENCL_LIBRARY names something else than an OpenCL library.
Loader open_loader();
// Its `api` is null if that fails.
Loader try_loader(const std::string& name);
// What open_loader() would give, if that is in this process.
Loader loader_if_loaded();

// The files of the ICD loaders and of the drivers that are in this process.
struct Loaded {
  std::vector<std::string> loaders;
  std::vector<std::string> drivers;
};
Loaded loaded_opencl();

struct LoaderName {
  std::string name;
  std::string version;
};

// Empty for a library that is no ICD loader. With ocl-icd, asking starts every driver.
LoaderName name_of(const Api& api);

// Whether the objects of a library with these platforms begin with a dispatch table. Those of a
// library that is no loader and lacks cl_khr_icd, such as Apple's framework, do not.
bool has_tables(const Api& api, std::span<const cl_platform_id> platforms);
// The same for a live system that has a platform.
bool has_tables(const System& system);

}  // namespace clcaps::driver
