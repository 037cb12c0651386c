#include <exception>

#include "os/environment.hpp"

namespace clcaps::os {

ChangedVariables::ChangedVariables(const std::vector<Setting>& settings) {
  for (const Setting& setting : settings) {
    auto value = variable(setting.name.c_str());
    if (value == setting.value) continue;
    earlier_.insert(earlier_.begin(), {setting.name, std::move(value)});
    set_variable(setting);
  }
}

ChangedVariables::~ChangedVariables() {
  try {
    for (const Setting& setting : earlier_) set_variable(setting);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): memory has run out.
  }
}

}  // namespace clcaps::os
