// clcaps._native: the C++ header, function for function. The Python code checks the arguments
// first. No object here can be closed, so each outlives every call that it is an argument of.
#include "system.h"
#include "values.hpp"

namespace shim {
namespace {

using clcaps::Device;
using clcaps::Platform;
using clcaps::System;

class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { resume_python(thread_); }

 private:
  PyThreadState* thread_ = PyEval_SaveThread();
};

// Any call may reach a driver, and a driver may be slow.
template <typename Scope, typename Function>
void define(Scope& scope, const char* name, Function function) {
  scope.def(name, function, py::call_guard<WithoutGil>());
}

// Releasing a sub-device calls its driver, which may have shut down if Python is exiting.
struct DeleteUnlessExiting {
  void operator()(Device* device) const {
    if (Py_IsInitialized() == 0) device->detach();
    delete device;
  }
};

// Never freed, since Python may be gone by the time of static destructors.
PyObject* failure_type = nullptr;

void raise_failure(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const clcaps::Error& error) {
    const auto* no_match = dynamic_cast<const clcaps::NoMatchError*>(&error);
    const py::tuple details =
        py::make_tuple(name_of(error.status()), plain(error.what()), error.driver_code(),
                       error.system_code().value(),
                       no_match != nullptr ? plain(no_match->rejections()) : py::list());
    PyErr_SetObject(failure_type, details.ptr());
  }
}

template <typename Pointer>
Pointer pointer(std::uintptr_t number) {
  return reinterpret_cast<Pointer>(number);  // NOLINT(performance-no-int-to-ptr): it was a pointer.
}

std::uintptr_t address(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

// What platforms and devices share.
template <typename T, typename... Holder>
py::class_<T, Holder...> bind_object(py::module_& module, const char* name) {
  py::class_<T, Holder...> bound(module, name);
  define(bound, "get", &T::get);
  define(bound, "get_by_id", &T::get_by_id);
  define(bound, "get_raw", &T::get_raw);
  define(bound, "to_json", &T::to_json);
  define(bound, "at_least", &T::at_least);
  define(bound, "has_extension", &T::has_extension);
  define(bound, "extension_version", &T::extension_version);
  define(bound, "to_native", [](const T& self) { return address(self.native()); });
  define(bound, "identity", &T::identity);
  bound.def("is_live", &T::is_live);
  return bound;
}

void bind_platform(py::module_& module) {
  auto bound = bind_object<Platform>(module, "Platform");
  define(bound, "devices", &Platform::devices);
  define(bound, "extension_function", [](const Platform& self, std::string_view name) {
    const void* found = self.extension_function(name);
    return found != nullptr ? std::optional(address(found)) : std::nullopt;
  });
}

void bind_device(py::module_& module) {
  auto bound = bind_object<Device, std::unique_ptr<Device, DeleteUnlessExiting>>(module, "Device");
  define(bound, "has_feature", &Device::has_feature);
  define(bound, "supports", &Device::supports);
  define(bound, "capability_state", [](const Device& self, std::string_view capability) {
    return static_cast<std::uint64_t>(self.capability_state(capability));
  });
  define(bound, "explain", &Device::explain);
  define(bound, "diff", &Device::diff);
  define(bound, "uncompared", &Device::uncompared);
  define(bound, "partition_equally", &Device::partition_equally);
  define(bound, "partition_by_counts", &Device::partition_by_counts);
  define(bound, "partition_by_names", &Device::partition_by_names);
  define(bound, "partition_by_affinity_domain",
         [](const Device& self, std::uint64_t domain, bool by_extension) {
           return by_extension
                      ? self.partition_by_affinity_domain(clcaps::AffinityDomainEXT{domain})
                      : self.partition_by_affinity_domain(clcaps::AffinityDomain{domain});
         });
  define(bound, "partition_raw", &Device::partition_raw);
  define(bound, "host_timer", &Device::host_timer);
  define(bound, "device_and_host_timer", [](const Device& self) {
    const clcaps::Timestamps now = self.device_and_host_timer();
    return std::pair(now.device_ns, now.host_ns);
  });
  define(bound, "global_variable_pointer_intel",
         [](const Device& self, std::uintptr_t program, std::string_view name) {
           const auto found =
               self.global_variable_pointer_intel(pointer<_cl_program*>(program), name);
           return std::pair(address(found.pointer), found.size);
         });
}

void bind_system(py::module_& module) {
  py::class_<System> bound(module, "System");
  define(bound, "platforms", &System::platforms);
  define(bound, "devices", &System::devices);
  define(bound, "problems", &System::problems);
  define(bound, "to_json", [](const System& self) { return self.to_json(); });
  define(bound, "save", &System::save);
  define(bound, "diff", &System::diff);
  define(bound, "uncompared", &System::uncompared);
  define(bound, "select", &System::select);
  define(bound, "explain", &System::explain);
  define(bound, "filter", [](const System& self, std::string_view selector, bool unique) {
    return unique ? self.filter(selector, clcaps::Filter::unique) : self.filter(selector);
  });
}

void bind_options(py::module_& module) {
  py::class_<clcaps::Options> bound(module, "Options");
  bound.def(py::init([](std::uint32_t timeout_ms) {
    return clcaps::Options().timeout(std::chrono::milliseconds(timeout_ms));
  }));
  for (const auto& [name, where] : {std::pair("set_in_process", clcaps::Discovery::in_process),
                                    std::pair("set_isolated", clcaps::Discovery::isolated),
                                    std::pair("set_each_driver", clcaps::Discovery::each_driver)}) {
    bound.def(name, [chosen = where](clcaps::Options& self) { self.discovery(chosen); });
  }
  bound.def("set_cached", [](clcaps::Options& self, bool wanted) { self.cached(wanted); });
  bound.def("set_trials", [](clcaps::Options& self, bool wanted) { self.trials(wanted); });
  bound.def("set_measure", [](clcaps::Options& self, bool wanted) { self.measure(wanted); });
  bound.def("cancel", &clcaps::Options::cancel);
}

void bind_functions(py::module_& module) {
  define(module, "open", clcaps::open);
  define(module, "default_system", clcaps::default_system);
  define(module, "use", clcaps::use);
  module.def("set_pyopencl_folder", [](const std::string& folder) {
    clcaps::detail::call(clcaps_set_pyopencl_folder, folder.c_str());
  });
  define(module, "hiding_environment",
         [] { return clcaps::detail::owned_value(clcaps_hiding_environment); });
  define(module, "build", clcaps::build);
  define(module, "build_file", clcaps::build_file);
  define(module, "doctor",
         [](const clcaps::Options& options) { return clcaps::doctor(options).value(); });
  define(module, "load_file", clcaps::load);
  define(module, "load_memory", clcaps::loads);
  define(module, "fleet_match", [](const std::string& folder, std::string_view selector) {
    return clcaps::fleet_match(folder, selector).value();
  });
  define(module, "fleet_baseline", [](const std::string& folder, std::string_view selector) {
    return clcaps::fleet_baseline(folder, selector).value();
  });
  define(module, "fleet_drift",
         [](const std::string& folder) { return clcaps::fleet_drift(folder).value(); });
  define(module, "platform_from_native", [](std::uintptr_t native) {
    return Platform::from_native(pointer<Platform::Native>(native));
  });
  define(module, "device_from_native", [](std::uintptr_t native) {
    return Device::from_native(pointer<Device::Native>(native));
  });
  define(module, "properties", clcaps::properties);
  define(module, "capabilities", clcaps::capabilities);
  define(module, "find", [](std::string_view name) { return clcaps::property(name).value(); });
}

}  // namespace
}  // namespace shim

PYBIND11_MODULE(_native, module) {
  shim::failure_type = PyErr_NewException("clcaps._native.Failure", nullptr, nullptr);
  if (shim::failure_type == nullptr) throw pybind11::error_already_set();
  module.attr("Failure") = pybind11::handle(shim::failure_type);
  pybind11::register_local_exception_translator(shim::raise_failure);
  shim::bind_platform(module);
  shim::bind_device(module);
  shim::bind_system(module);
  shim::bind_options(module);
  shim::bind_functions(module);
}
