// clcaps._native: the C ABI, function for function. The Python code checks the arguments first.
#include <string_view>
#include <vector>

#include "calls.hpp"

namespace shim {
namespace {

template <typename Number>
std::vector<Number> numbers(const py::list& items) {
  std::vector<Number> all;
  all.reserve(items.size());
  for (const py::handle item : items) all.push_back(item.cast<Number>());
  return all;
}

void* pointer(uintptr_t number) {
  return reinterpret_cast<void*>(number);  // NOLINT(performance-no-int-to-ptr): it was a pointer.
}

Owned<clcaps_options> options(uint32_t discovery, uint32_t timeout_ms) {
  Owned<clcaps_options> made(result<clcaps_options*>(clcaps_options_new));
  call(clcaps_options_set_discovery, made.get(), discovery);
  call(clcaps_options_set_timeout_ms, made.get(), timeout_ms);
  return made;
}

// What platforms and devices share.
template <typename T>
struct ObjectFunctions {
  clcaps_status (*get)(const T*, const char*, clcaps_value**, clcaps_error**);
  clcaps_status (*get_by_id)(const T*, uint32_t, clcaps_value**, clcaps_error**);
  clcaps_status (*get_raw)(const T*, uint32_t, clcaps_value**, clcaps_error**);
  clcaps_status (*to_json)(const T*, char**);
  clcaps_status (*at_least)(const T*, uint32_t, uint32_t, clcaps_bool*);
  clcaps_status (*has_extension)(const T*, const char*, clcaps_bool*);
  clcaps_status (*extension_version)(const T*, const char*, uint32_t*);
  clcaps_status (*to_native)(const T*, void**, clcaps_error**);
};

template <typename T>
py::class_<Handle<T>> bind_object(py::module_& module, const char* name,
                                  const ObjectFunctions<T>& c) {
  using Self = const Handle<T>&;
  py::class_<Handle<T>> bound(module, name);
  bound.def("get", [get = c.get](Self self, const char* property) {
    return owned_value(get, self.get(), property);
  });
  bound.def("get_by_id", [get = c.get_by_id](Self self, uint32_t id) {
    return owned_value(get, self.get(), id);
  });
  bound.def("get_raw", [get = c.get_raw](Self self, uint32_t query) {
    return owned_value(get, self.get(), query);
  });
  bound.def("to_json", [get = c.to_json](Self self) { return owned_text(get, self.get()); });
  bound.def("at_least", [get = c.at_least](Self self, uint32_t major, uint32_t minor) {
    return truth(get, self.get(), major, minor);
  });
  bound.def("has_extension", [get = c.has_extension](Self self, const char* extension) {
    return truth(get, self.get(), extension);
  });
  bound.def("extension_version", [get = c.extension_version](Self self, const char* extension) {
    return plain_version(result<uint32_t>(get, self.get(), extension));
  });
  bound.def("to_native", [get = c.to_native](Self self) { return address(get, self.get()); });
  bound.def("identity", [get = c.to_native](Self self) {
    void* native = nullptr;
    const bool live = get(self.get(), &native, nullptr) == CLCAPS_OK;
    return py::make_tuple(live, reinterpret_cast<uintptr_t>(live ? native : self.get()));
  });
  return bound;
}

void bind_platform(py::module_& module) {
  using Self = const Platform&;
  auto bound = bind_object<clcaps_platform>(
      module, "Platform",
      {clcaps_platform_get, clcaps_platform_get_by_id, clcaps_platform_get_raw,
       clcaps_platform_to_json, clcaps_platform_at_least, clcaps_platform_has_extension,
       clcaps_platform_extension_version, clcaps_platform_to_native});
  bound.def("devices",
            [](Self self) { return borrowed_handles(clcaps_platform_devices, self.get()); });
  bound.def("extension_function", [](Self self, const char* name) {
    return address(clcaps_platform_extension_function, self.get(), name);
  });
}

void bind_device(py::module_& module) {
  using Self = const Device&;
  auto bound = bind_object<clcaps_device>(
      module, "Device",
      {clcaps_device_get, clcaps_device_get_by_id, clcaps_device_get_raw, clcaps_device_to_json,
       clcaps_device_at_least, clcaps_device_has_extension, clcaps_device_extension_version,
       clcaps_device_to_native});
  bound.def("has_feature", [](Self self, const char* name) {
    return truth(clcaps_device_has_feature, self.get(), name);
  });
  bound.def("supports", [](Self self, const char* capability) {
    return truth(clcaps_device_supports, self.get(), capability);
  });
  bound.def("explain", [](Self self, const char* capability) {
    return owned_text(clcaps_device_explain, self.get(), capability);
  });
  bound.def("partition", [](Self self, uint32_t scheme, const py::list& arguments) {
    const auto all = numbers<uint64_t>(arguments);
    return owned_value(clcaps_device_partition, self.get(), scheme, all.data(), all.size());
  });
  bound.def("partition_raw", [](Self self, const py::list& properties) {
    const auto all = numbers<int64_t>(properties);
    return owned_value(clcaps_device_partition_raw, self.get(), all.data(), all.size());
  });
  bound.def("host_timer",
            [](Self self) { return result<uint64_t>(clcaps_device_host_timer, self.get()); });
  bound.def("device_and_host_timer", [](Self self) {
    uint64_t device = 0;
    uint64_t host = 0;
    call(clcaps_device_device_and_host_timer, self.get(), &device, &host);
    return py::make_tuple(device, host);
  });
  bound.def("global_variable_pointer_intel", [](Self self, uintptr_t program, const char* name) {
    void* found = nullptr;
    size_t size = 0;
    call(clcaps_device_global_variable_pointer_intel, self.get(), pointer(program), name, &found,
         &size);
    return py::make_tuple(reinterpret_cast<uintptr_t>(found), size);
  });
}

void bind_system(py::module_& module) {
  using Self = const System&;
  py::class_<System> bound(module, "System");
  bound.def("platforms",
            [](Self self) { return borrowed_handles(clcaps_system_platforms, self.get()); });
  bound.def("devices",
            [](Self self) { return borrowed_handles(clcaps_system_devices, self.get()); });
  bound.def("problems",
            [](Self self) { return borrowed_value(clcaps_system_problems, self.get()); });
  bound.def("to_json",
            [](Self self) { return owned_text(clcaps_system_to_json, self.get(), nullptr); });
  bound.def("save",
            [](Self self, const char* path) { call(clcaps_system_save, self.get(), path); });
  bound.def("diff", [](Self self, Self other) {
    return owned_value(clcaps_system_diff, self.get(), other.get());
  });
  bound.def("select", [](Self self, const char* selector) {
    return Device(result<clcaps_device*>(clcaps_system_select, self.get(), selector));
  });
  bound.def("explain", [](Self self, const char* selector) {
    return owned_value(clcaps_system_explain, self.get(), selector);
  });
  bound.def("filter", [](Self self, const char* selector, bool unique) {
    const uint32_t flags = unique ? CLCAPS_FILTER_UNIQUE : 0;
    return owned_value(clcaps_system_filter, self.get(), selector, flags);
  });
}

void bind_functions(py::module_& module) {
  module.def("open", [](bool isolated, bool each_driver, uint32_t timeout_ms) {
    uint32_t discovery = isolated ? CLCAPS_DISCOVERY_ISOLATED : CLCAPS_DISCOVERY_IN_PROCESS;
    if (each_driver) discovery = CLCAPS_DISCOVERY_EACH_DRIVER;
    return System(result<clcaps_system*>(clcaps_system_open, options(discovery, timeout_ms).get()));
  });
  module.def("doctor", [](uint32_t timeout_ms) {
    return owned_value(clcaps_doctor, options(CLCAPS_DISCOVERY_ISOLATED, timeout_ms).get());
  });
  module.def("load_file", [](const char* path) {
    return System(result<clcaps_system*>(clcaps_system_load_file, path));
  });
  module.def("load_memory", [](const py::bytes& data) {
    const std::string_view view = data;
    return System(result<clcaps_system*>(clcaps_system_load_memory, view.data(), view.size()));
  });
  module.def("platform_from_native", [](uintptr_t native) {
    return Platform(result<clcaps_platform*>(clcaps_platform_from_native, pointer(native)));
  });
  module.def("device_from_native", [](uintptr_t native) {
    return Device(result<clcaps_device*>(clcaps_device_from_native, pointer(native)));
  });
  module.def("properties", [] { return borrowed_value(clcaps_catalog_properties); });
  module.def("capabilities", [] { return borrowed_value(clcaps_catalog_capabilities); });
  module.def("find", [](const char* name) { return borrowed_value(clcaps_catalog_find, name); });
}

}  // namespace
}  // namespace shim

PYBIND11_MODULE(_native, module) {
  if (!shim::failure_type()) throw pybind11::error_already_set();
  module.attr("Failure") = shim::failure_type();
  shim::bind_platform(module);
  shim::bind_device(module);
  shim::bind_system(module);
  shim::bind_functions(module);
}
