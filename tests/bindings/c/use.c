/* C's side of test_use.py: chooses a device with clcaps_use, and runs a kernel on it. */
#include <clcaps/clcaps.h>

#include "own_opencl.h"

/* A second argument has the loader started first. */
int main(int argc, char** argv) {
  clcaps_device* device = NULL;
  clcaps_error* error = NULL;
  const char* id = "";
  void* native = NULL;
  if (argc > 2) count_platforms();
  if (clcaps_use(NULL, argv[1], &device, &error) != CLCAPS_OK) {
    printf("%s: %s\n", clcaps_status_name(clcaps_error_status(error)), clcaps_error_message(error));
    return 1;
  }
  clcaps_device_id(device, &id);
  clcaps_device_to_native(device, &native, NULL);
  printf("%s %u %d\n", id, count_platforms(), run_kernel((cl_device_id)native));
  clcaps_device_release(device);
  return 0;
}
