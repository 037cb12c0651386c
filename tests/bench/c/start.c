/* From a program's start to a context: start WAY SELECTOR PLATFORM
 * The ways are "default", "cached" and "use", which choose by the selector, and "list", which takes
 * the platform whose name has that text. "select" stops when it has chosen. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <clcaps/clcaps.h>
#include <string.h>

static clcaps_device* choose(const char* way, const char* selector) {
  clcaps_options* options = NULL;
  clcaps_system* system = NULL;
  clcaps_device* device = NULL;
  clcaps_options_new(&options);
  clcaps_options_set_cached(options, strcmp(way, "cached") == 0 || strcmp(way, "use") == 0);
  if (strcmp(way, "use") == 0) {
    clcaps_use(options, selector, &device, NULL);
  } else {
    clcaps_system_open(options, &system, NULL);
    clcaps_system_select(system, selector, &device, NULL);
  }
  return device;
}

static cl_device_id by_listing(const char* wanted) {
  cl_platform_id platforms[8];
  cl_uint count = 0;
  cl_device_id device = NULL;
  clGetPlatformIDs(8, platforms, &count);
  for (cl_uint at = 0; at < count && at < 8; ++at) {
    char name[256] = "";
    clGetPlatformInfo(platforms[at], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strstr(name, wanted)) {
      clGetDeviceIDs(platforms[at], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    }
  }
  return device;
}

int main(int argc, char** argv) {
  void* native = NULL;
  cl_device_id device = NULL;
  if (argc != 4) return 2;
  if (strcmp(argv[1], "select") == 0) return choose(argv[1], argv[2]) ? 0 : 1;
  if (strcmp(argv[1], "list") == 0) {
    native = by_listing(argv[3]);
  } else {
    clcaps_device_to_native(choose(argv[1], argv[2]), &native, NULL);
  }
  device = (cl_device_id)native;
  return device && clCreateContext(NULL, 1, &device, NULL, NULL, NULL) ? 0 : 1;
}
