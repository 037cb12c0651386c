// This process's environment variables.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace clcaps::os {

// A variable. Without a value it is unset.
struct Setting {
  std::string name;
  std::optional<std::string> value{};
};

// Nothing when it is unset, and in a program that runs with more rights than its user.
std::optional<std::string> variable(const char* name);

// Each as NAME=VALUE.
std::vector<std::string> all_variables();
// Other threads may read variables meanwhile, but not set one. Each call keeps a little memory.
void set_variable(const Setting& setting);

// Sets variables, and puts them back as it goes. It touches none that has its value already.
class ChangedVariables {
 public:
  explicit ChangedVariables(const std::vector<Setting>& settings);
  ChangedVariables(const ChangedVariables&) = delete;
  ChangedVariables& operator=(const ChangedVariables&) = delete;
  ~ChangedVariables();

  // Leaves them changed.
  void keep() { earlier_.clear(); }

 private:
  std::vector<Setting> earlier_;
};

}  // namespace clcaps::os
