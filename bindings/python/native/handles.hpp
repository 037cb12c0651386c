// Ownership of what the C ABI hands out.
#pragma once

#include <Python.h>
#include <clcaps/clcaps.h>

#include <memory>

namespace shim {

struct Release {
  void operator()(char* string) const { clcaps_string_free(string); }
  void operator()(clcaps_error* error) const { clcaps_error_release(error); }
  void operator()(clcaps_options* options) const { clcaps_options_release(options); }
  void operator()(clcaps_value* value) const { clcaps_value_release(value); }
  void operator()(clcaps_system* system) const { clcaps_system_release(system); }
  void operator()(clcaps_platform* platform) const { clcaps_platform_release(platform); }
  // Releasing a sub-device calls its driver, which may have shut down if Python is exiting.
  void operator()(clcaps_device* device) const {
    if (Py_IsInitialized() != 0) clcaps_device_release(device);
  }
};

template <typename T>
using Owned = std::unique_ptr<T, Release>;

// A Python object that holds one reference. It cannot be closed, so that it outlives every call
// that it is an argument of.
template <typename T>
class Handle {
 public:
  explicit Handle(T* owned) : owned_(owned) {}
  [[nodiscard]] T* get() const { return owned_.get(); }

 private:
  Owned<T> owned_;
};

using System = Handle<clcaps_system>;
using Platform = Handle<clcaps_platform>;
using Device = Handle<clcaps_device>;

}  // namespace shim
