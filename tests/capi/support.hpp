// The C ABI on the scripted driver, through the system's loader. The devices are in
// data/quirks.json.
#pragma once

#include <clcaps/clcaps.h>

#include <boost/test/unit_test.hpp>
#include <memory>
#include <string>
#include <vector>

namespace clcaps::test {

using OwnedValue = std::unique_ptr<clcaps_value, void (*)(clcaps_value*)>;

// What a call gave: its value as text, or "STATUS CODE: MESSAGE".
struct Result {
  OwnedValue value{nullptr, clcaps_value_release};
  std::string text;

  std::string status() const { return value ? "ok" : text.substr(0, text.find(':')); }
  clcaps_device* device(size_t index) const;
};

Result result_of(clcaps_status status, clcaps_value* value, clcaps_error* error);

template <typename Function, typename... Args>
Result call(Function function, Args... arguments) {
  clcaps_value* value = nullptr;
  clcaps_error* error = nullptr;
  const clcaps_status status = function(arguments..., &value, &error);
  return result_of(status, value, error);
}

// The value as text, "absent 0" or "failed CODE".
std::string get(const clcaps_device* device, const char* name);

// A new discovery, and an empty log of the driver's calls.
struct Scripted {
  explicit Scripted(uint32_t discovery = CLCAPS_DISCOVERY_IN_PROCESS);
  Scripted(const Scripted&) = delete;
  Scripted& operator=(const Scripted&) = delete;
  ~Scripted() { clcaps_system_release(system); }

  clcaps_device* named(const std::string& name) const;
  // How many lines of the log start like this.
  static size_t logged(const std::string& start);

  clcaps_system* system = nullptr;
};

}  // namespace clcaps::test
