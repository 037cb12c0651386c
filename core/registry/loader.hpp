// The OpenCL library in use, and the rules by which it finds drivers and layers. The folder of each
// way of registering them has its own functions.
#pragma once

#include <string>
#include <vector>

#include "driver/loader.hpp"
#include "os/child.hpp"

namespace clcaps::probe {

// What the loader says of itself.
struct LoaderFacts {
  // Empty when there is no loader; `failures` then says why.
  std::string path;
  std::string name;
  std::string version;
  std::string failures;
  // Why the name that some programs ask for, which has no version, does not load.
  std::string unversioned_failure{};
  // It loads no drivers and is no ICD, but is itself the one driver, as Apple's framework is.
  bool is_driver = false;

  // Any other is taken to descend from the Khronos loader, as the copies that vendors ship do.
  bool is_ocl_icd() const { return name == "OpenCL ICD Loader"; }
};

// Only for a probe, which should have been started with hiding_drivers(). Throws bad_loader.
LoaderFacts examine_loader();
// The part of that which differs between systems.
void add_identity(const driver::Loader& loader, LoaderFacts& facts);
// Variables that keep drivers and layers from a loader, as far as variables can.
std::vector<os::Setting> hiding_drivers();

// The strings that are compiled into a loader's file.
class LoaderStrings {
 public:
  explicit LoaderStrings(const std::string& path);

  const std::vector<std::string>& all() const { return strings_; }
  bool has(std::string_view text) const;
  // Every loader asks its drivers for one function by name.
  bool show_a_loader() const;

 private:
  std::vector<std::string> strings_;
};

// What differs between builds of one loader. No query tells it, and the version does not settle it,
// since much is chosen by whoever builds the loader and NVIDIA's has no version at all.
struct LoaderRules {
  // False when its file shows no sign of a loader, as when it is one vendor's driver.
  bool recognised = false;
  bool reads_filenames = false;  // OCL_ICD_FILENAMES
  bool reads_layers = false;     // OPENCL_LAYERS
  // It asks a driver of cl_khr_icd 2.0 for its functions by name.
  bool knows_icd2 = false;
  // It asks a platform that lists cl_khr_icd_unloadable for that extension's query.
  bool asks_unloadable = false;
  // It starts a layer with clInitLayerWithProperties, and not with clInitLayer.
  bool needs_layer_properties = false;
};

// For a file that is known to be a loader.
LoaderRules rules_in(const LoaderStrings& strings);

}  // namespace clcaps::probe
