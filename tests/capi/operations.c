/* Operations on the first real device, each held against a direct OpenCL call: operations WHAT */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <clcaps/clcaps.h>
#include <string.h>

#include "check.h"

static cl_platform_id platform;
static cl_device_id native;
static clcaps_device* device;

static cl_uint direct(cl_device_id id, cl_device_info query) {
  cl_uint number = 0;
  CHECK(clGetDeviceInfo(id, query, sizeof number, &number, NULL) == CL_SUCCESS);
  return number;
}

static void check_partition(uint32_t scheme, uint64_t argument, size_t expected) {
  clcaps_value* list = NULL;
  size_t count = 0;
  CHECK(clcaps_device_partition(device, scheme, &argument, 1, &list, NULL) == CLCAPS_OK);
  CHECK(clcaps_value_count(list, &count) == CLCAPS_OK && count == expected);
  for (size_t at = 0; at < count; ++at) {
    const clcaps_value* item = NULL;
    clcaps_device* sub = NULL;
    clcaps_device* parent = NULL;
    void* handle = NULL;
    uint32_t units = 0;
    uint64_t made_by = 0;
    clcaps_value_item(list, at, &item);
    clcaps_value_device(item, &sub);
    CHECK(clcaps_device_parent_device(sub, &parent) == CLCAPS_OK && parent == device);
    CHECK(clcaps_device_max_compute_units(sub, &units) == CLCAPS_OK && units == 1);
    CHECK(clcaps_device_to_native(sub, &handle, NULL) == CLCAPS_OK);
    CHECK(direct(handle, CL_DEVICE_MAX_COMPUTE_UNITS) == 1);
    CHECK(clcaps_device_partition_type(sub, &item) == CLCAPS_OK);
    clcaps_value_field(item, "scheme", &item);
    CHECK(clcaps_value_uint(item, &made_by) == CLCAPS_OK && made_by == scheme);
  }
  clcaps_value_release(list);
}

static void check_wrapping(void) {
  const cl_device_partition_property list[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
  cl_device_id sub = NULL;
  clcaps_device* wrapped = NULL;
  clcaps_device* parent = NULL;
  void* handle = NULL;
  CHECK(clCreateSubDevices(native, list, 1, &sub, NULL) == CL_SUCCESS);
  const cl_uint references = direct(sub, CL_DEVICE_REFERENCE_COUNT);
  CHECK(clcaps_device_from_native(sub, &wrapped, NULL) == CLCAPS_OK);
  CHECK(direct(sub, CL_DEVICE_REFERENCE_COUNT) == references + 1);
  CHECK(clcaps_device_parent_device(wrapped, &parent) == CLCAPS_OK);
  CHECK(clcaps_device_to_native(parent, &handle, NULL) == CLCAPS_OK && handle == native);
  clcaps_device_release(wrapped);
  CHECK(direct(sub, CL_DEVICE_REFERENCE_COUNT) == references);
  clReleaseDevice(sub);
}

static void check_timers(void) {
  cl_ulong before = 0;
  cl_ulong after = 0;
  uint64_t host = 0;
  uint64_t own = 0;
  uint64_t later = 0;
  CHECK(clGetHostTimer(native, &before) == CL_SUCCESS);
  CHECK(clcaps_device_host_timer(device, &host, NULL) == CLCAPS_OK);
  CHECK(clcaps_device_device_and_host_timer(device, &own, &later, NULL) == CLCAPS_OK);
  CHECK(clGetHostTimer(native, &after) == CL_SUCCESS);
  CHECK(before != 0 && before <= host && host <= later && later <= after && own != 0);
}

static void check_global_variable(void) {
  const char* name = "clGetDeviceGlobalVariablePointerINTEL";
  const char* source =
      "__global int answer = 42; __kernel void k(__global int *out) { *out = answer; }";
  clcaps_platform* owner = NULL;
  void* pointer = NULL;
  size_t size = 0;
  clcaps_device_platform(device, &owner);
  CHECK(clcaps_platform_extension_function(owner, name, &pointer, NULL) == CLCAPS_OK);
  CHECK(pointer == clGetExtensionFunctionAddressForPlatform(platform, name));
  CHECK(clcaps_platform_extension_function(owner, "clNoSuchINTEL", &pointer, NULL) ==
        CLCAPS_ABSENT);

  cl_context context = clCreateContext(NULL, 1, &native, NULL, NULL, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  CHECK(clBuildProgram(program, 1, &native, "-cl-std=CL2.0", NULL, NULL) == CL_SUCCESS);
  CHECK(clcaps_device_global_variable_pointer_intel(device, program, "answer", &pointer, &size,
                                                    NULL) == CLCAPS_OK);
  /* On a CPU device the variable lies in this process's memory. */
  CHECK(size == sizeof(cl_int) && *(const cl_int*)pointer == 42);
  CHECK(clcaps_device_global_variable_pointer_intel(device, program, "none", &pointer, &size,
                                                    NULL) == CLCAPS_FAILED);
  CHECK(clcaps_device_global_variable_pointer_intel(device, &size, "answer", &pointer, &size,
                                                    NULL) == CLCAPS_INVALID_ARGUMENT);
  clReleaseProgram(program);
  clReleaseContext(context);
}

int main(int argc, char** argv) {
  const char* what = argc == 2 ? argv[1] : "";
  CHECK(clGetPlatformIDs(1, &platform, NULL) == CL_SUCCESS);
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &native, NULL) == CL_SUCCESS);
  CHECK(clcaps_device_from_native(native, &device, NULL) == CLCAPS_OK);
  if (strcmp(what, "partitions") == 0) {
    check_partition(CLCAPS_PARTITION_SCHEME_EQUALLY, 1,
                    direct(native, CL_DEVICE_MAX_COMPUTE_UNITS));
    check_partition(CLCAPS_PARTITION_SCHEME_BY_COUNTS, 1, 1);
    check_wrapping();
  } else if (strcmp(what, "names") == 0) {
    check_partition(CLCAPS_PARTITION_SCHEME_BY_NAMES, 0, 1);
  } else if (strcmp(what, "timers") == 0) {
    check_timers();
  } else {
    CHECK(strcmp(what, "variable") == 0);
    check_global_variable();
  }
  clcaps_device_release(device);
  puts("done");
  return 0;
}
