// Loaders that read a folder of .icd files, as those of Linux and macOS do.
#pragma once

#include "registry/registry.hpp"

namespace clcaps::probe {

inline constexpr const char* kDefaultVendors = "/etc/OpenCL/vendors";
// A name for a folder that has nothing in it.
inline constexpr const char* kNoFolder = "/dev/null/";

struct FolderRules : LoaderRules {
  // The folders of .icd and of .lay files that it reads when no variable names another.
  std::string folder = kDefaultVendors;
  std::string layer_folder{};
  // It joins a folder and a file's name with nothing between them.
  bool needs_slash = false;
  bool reads_subfolders = false;

  bool reads_vendors = true;       // OCL_ICD_VENDORS
  bool reads_vendor_path = false;  // OPENCL_VENDOR_PATH
  bool reads_layer_path = false;   // OPENCL_LAYER_PATH
  bool reads_wheel = false;        // PYOPENCL_HOME
};

// Takes them from the strings that are compiled into the loader's file.
FolderRules rules_of(const LoaderFacts& loader);

// The loader cannot open the folder's files, which are among the registry's drivers all the same.
bool lacks_slash(const Registry& registry, const FolderRules& rules);

// The .icd files of a folder, as this loader would read them. One that cannot be listed has none,
// and the reason is in `error`.
std::vector<Registration> read_icd_folder(const LoaderFacts& loader, const FolderRules& rules,
                                          const std::string& folder,
                                          std::error_code* error = nullptr);

// What add_identity() has in common on the systems with such loaders.
void ask_identity(const driver::Loader& loader, LoaderFacts& facts);

}  // namespace clcaps::probe
