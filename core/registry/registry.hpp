// Which drivers and layers the loader in use would load, by its own rules.
#pragma once

#include <string>
#include <system_error>
#include <vector>

#include "registry/loader.hpp"

namespace clcaps::probe {

struct Registration {
  // The .icd file, or a layer's .lay file. Empty when no file names the library.
  std::string icd_file;
  // As the loader reads it, with any stray characters.
  std::string library;
  // Why the file cannot be read.
  std::error_code error{};
  // The loader loads those with lower numbers first.
  std::size_t turn = 0;
  // What names the library where neither a file nor a variable does, such as a key or an adapter.
  // No variable hides such a registration.
  std::string holder{};
  // The loader cannot get at the library, though this process can.
  bool out_of_reach = false;
  // Equal for all names of one file, where that is known before it is loaded.
  std::string file{};
  // It lies beside the loader in pyopencl's wheel, which reads it after any folder's drivers.
  bool in_wheel = false;

  // Empty when a variable names the library.
  const std::string& origin() const { return holder.empty() ? icd_file : holder; }
};

struct Registry {
  LoaderFacts loader;
  LoaderRules rules{};
  // Where the loader looks for drivers: a folder or a key.
  std::string place{};
  // The variable that has chosen that place, if one has.
  std::string place_variable{};
  // Why it cannot be listed.
  std::error_code place_error{};
  // Files are in the order of their names, and the rest in the loader's order.
  std::vector<Registration> drivers{};
  std::vector<Registration> layers{};
};

// A library that is itself the driver is its registry's one entry.
Registry read_registry(LoaderFacts loader);

// Fills in all but the loader. The folder of each way of registering has its own.
void add_registrations(Registry& registry);

}  // namespace clcaps::probe
