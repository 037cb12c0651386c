#include <cstdlib>
#include <mutex>

#include "os/environment.hpp"
#include "os/posix/system.hpp"
#include "os/process.hpp"

namespace clcaps::os {
namespace {

// Setting a variable may move the whole list.
constinit ForkSafeMutex variables_in_use;

}  // namespace

std::optional<std::string> variable(const char* name) {
  const std::scoped_lock lock(variables_in_use);
  const char* value = trusted_variable(name);
  return value ? std::optional<std::string>(value) : std::nullopt;
}

std::vector<std::string> all_variables() {
  const std::scoped_lock lock(variables_in_use);
  std::vector<std::string> entries;
  for (char* const* entry = environment_entries(); entry && *entry; ++entry) {
    entries.emplace_back(*entry);
  }
  return entries;
}

void set_variable(const Setting& setting) {
  const std::scoped_lock lock(variables_in_use);
  const char* name = setting.name.c_str();
  if ((setting.value ? setenv(name, setting.value->c_str(), 1) : unsetenv(name)) != 0) {
    throw system_failure("cannot set " + setting.name);
  }
}

}  // namespace clcaps::os
