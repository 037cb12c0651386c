// The C ABI with owners and exceptions, for the commands.
#pragma once

#include <clcaps/clcaps.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cli {

struct Release {
  void operator()(clcaps_system* system) const { clcaps_system_release(system); }
  void operator()(clcaps_device* device) const { clcaps_device_release(device); }
  void operator()(clcaps_value* value) const { clcaps_value_release(value); }
  void operator()(clcaps_options* options) const { clcaps_options_release(options); }
  void operator()(clcaps_error* error) const { clcaps_error_release(error); }
  void operator()(char* string) const { clcaps_string_free(string); }
};

template <typename T>
using Owned = std::unique_ptr<T, Release>;

// Ends the program with its message and exit status 2.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A call's owned result, or its status and error.
template <typename T>
struct Outcome {
  clcaps_status status = CLCAPS_OK;
  Owned<T> value;
  Owned<clcaps_error> error;

  std::string message() const {
    return error ? clcaps_error_message(error.get()) : clcaps_status_name(status);
  }
  Owned<T> or_fail() && {
    if (status != CLCAPS_OK) throw Failure(message());
    return std::move(value);
  }
};

// For the functions whose last two arguments are an owned result and an error.
template <typename T, typename Function, typename... Args>
Outcome<T> call(Function function, Args... arguments) {
  T* out = nullptr;
  clcaps_error* error = nullptr;
  const clcaps_status status = function(arguments..., &out, &error);
  return {status, Owned<T>(out), Owned<clcaps_error>(error)};
}

// A borrowed value, which may be missing.
class View {
 public:
  View(const clcaps_value* value = nullptr) : value_(value) {}
  View(const Owned<clcaps_value>& value) : value_(value.get()) {}

  explicit operator bool() const { return value_ != nullptr; }
  View operator[](const char* field) const;
  std::vector<View> items() const;
  std::uint32_t kind() const;
  std::uint64_t number() const;
  clcaps_device* device() const;
  // Safe to print; empty when the value is missing. With a unit it is for people.
  std::string text(const char* unit = nullptr) const;
  std::string json() const;

 private:
  const clcaps_value* value_;
};

Outcome<clcaps_value> read(const clcaps_device* device, const char* name);
// Empty unless the property has a value.
std::string text_of(const clcaps_device* device, const char* name, const char* unit = nullptr);
std::string position_of(const clcaps_device* device);
std::vector<View> problems_of(const clcaps_system* system);

}  // namespace cli
