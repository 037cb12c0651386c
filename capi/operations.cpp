#include "driver/operations.hpp"

#include "base/text.hpp"
#include "boundary.hpp"
#include "driver/identity.hpp"

using namespace clcaps;
using namespace clcaps::capi;

namespace {

clcaps_value* list_of(const driver::SubDevices& devices) {
  return owned(Value::of_each(devices, [](const auto& device) { return value_of(*device); }));
}

}  // namespace

clcaps_status clcaps_platform_from_native(void* native, clcaps_platform** out,
                                          clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(native, out),
               [&] { *out = handle(driver::wrap_platform(native).detach()); });
}

clcaps_status clcaps_platform_to_native(const clcaps_platform* platform, void** out,
                                        clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(platform, out),
               [&] { *out = driver::native_handle(core(platform)); });
}

clcaps_bool clcaps_platform_is_live(const clcaps_platform* platform) {
  return platform && core(platform).source().can_go_live();
}

clcaps_status clcaps_platform_identity(const clcaps_platform* platform, uint64_t* out) {
  return guard(nullptr, CLCAPS_NEEDS(platform, out),
               [&] { *out = driver::identity_of(core(platform)); });
}

clcaps_bool clcaps_device_is_live(const clcaps_device* device) {
  return device && core(device).source().can_go_live();
}

clcaps_status clcaps_device_identity(const clcaps_device* device, uint64_t* out) {
  return guard(nullptr, CLCAPS_NEEDS(device, out),
               [&] { *out = driver::identity_of(core(device)); });
}

clcaps_status clcaps_platform_extension_function(const clcaps_platform* platform, const char* name,
                                                 void** out, clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(platform, name, out), [&] {
    void* function = driver::extension_function(core(platform), name);
    if (!function) throw Error(Status::absent, "the platform has no function {}", quote(name));
    *out = function;
  });
}

clcaps_status clcaps_device_from_native(void* native, clcaps_device** out, clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(native, out),
               [&] { *out = handle(driver::wrap(native).detach()); });
}

clcaps_status clcaps_device_to_native(const clcaps_device* device, void** out,
                                      clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, out),
               [&] { *out = driver::native_handle(core(device)); });
}

clcaps_status clcaps_device_partition(const clcaps_device* device, uint32_t scheme,
                                      const uint64_t* arguments, size_t count, clcaps_value** out,
                                      clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, out), [&] {
    if (!arguments && count != 0) null_argument("arguments");
    *out = list_of(driver::partition(core(device), scheme, {arguments, count}));
  });
}

clcaps_status clcaps_device_partition_raw(const clcaps_device* device, const int64_t* properties,
                                          size_t count, clcaps_value** out, clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, out), [&] {
    if (!properties && count != 0) null_argument("properties");
    *out = list_of(driver::partition_raw(core(device), {properties, count}));
  });
}

clcaps_status clcaps_device_host_timer(const clcaps_device* device, uint64_t* host_ns,
                                       clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, host_ns),
               [&] { *host_ns = driver::host_timer(core(device)); });
}

clcaps_status clcaps_device_device_and_host_timer(const clcaps_device* device, uint64_t* device_ns,
                                                  uint64_t* host_ns, clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, device_ns, host_ns), [&] {
    const driver::Timestamps now = driver::device_and_host_timer(core(device));
    *device_ns = now.device;
    *host_ns = now.host;
  });
}

clcaps_status clcaps_device_global_variable_pointer_intel(const clcaps_device* device,
                                                          void* program, const char* name,
                                                          void** pointer, size_t* size,
                                                          clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(device, program, name, pointer, size), [&] {
    const driver::GlobalVariable variable =
        driver::global_variable_intel(core(device), program, name);
    *pointer = variable.pointer;
    *size = variable.size;
  });
}
