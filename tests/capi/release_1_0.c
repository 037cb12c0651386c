/* A client of release 1.0. NEVER EDIT IT: it shows that such programs keep working.
 *
 * It declares what it uses itself, as a compiled program has, and reaches the library through
 * dlopen alone: release_1_0 LIBRARY SNAPSHOT
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void* library;

static void need(int truth, int line) {
  if (truth) return;
  fprintf(stderr, "release_1_0.c:%d fails\n", line);
  exit(1);
}
#define NEED(truth) need((truth) != 0, __LINE__)

typedef void (*any_function)(void);

static any_function find(const char* name) {
  any_function function = NULL;
  void* symbol = dlsym(library, name);
  NEED(symbol);
  memcpy((void*)&function, (const void*)&symbol, sizeof symbol);
  return function;
}
#define CALL(name, ...) ((int32_t(*)(__VA_ARGS__))find("clcaps_" #name))
#define RELEASE(kind, handle) ((void (*)(void*))find("clcaps_" #kind "_release"))(handle)

static void use_snapshot(const char* path) {
  void* system = NULL;
  void* device = NULL;
  void* value = NULL;
  void* error = NULL;
  const uint64_t* sizes = NULL;
  uint64_t number = 0;
  uint32_t small = 0;
  size_t count = 0;
  NEED(CALL(system_load_file, const char*, void**, void**)(path, &system, NULL) == 0);
  NEED(CALL(system_select, void*, const char*, void**, void**)(system, "cpu", &device, &error) ==
       11);
  NEED(CALL(error_rejections, void*, void**)(error, &value) == 0);
  RELEASE(error, error);
  NEED(CALL(system_select, void*, const char*, void**, void**)(system, "gpu and version >= 3.1",
                                                               &device, NULL) == 0);
  RELEASE(system, system);
  NEED(CALL(device_version_number, void*, uint32_t*)(device, &small) == 0 && small == 0xC01000);
  NEED(CALL(device_parent_device, void*, void**)(device, &value) == 1);
  NEED(CALL(device_max_work_item_sizes, void*, const uint64_t**, size_t*)(device, &sizes, &count) ==
       0);
  NEED(count == 2 && sizes[0] == 0x10000001005);
  NEED(CALL(device_supports, void*, const char*, uint32_t*, void**)(device, "fp64", &small, NULL) ==
           0 &&
       small == 1);
  NEED(CALL(device_get_by_id, void*, uint32_t, void**, void**)(device, 0x101F, &value, NULL) == 0);
  NEED(CALL(value_kind, void*, uint32_t*)(value, &small) == 0 && small == 2);
  NEED(CALL(value_uint, void*, uint64_t*)(value, &number) == 0 && number == 0x800000000000101F);
  RELEASE(value, value);
  NEED(CALL(device_to_native, void*, void**, void**)(device, &value, NULL) == 5);
  RELEASE(device, device);
}

int main(int argc, char** argv) {
  void* system = NULL;
  void* const* devices = NULL;
  const char* name = "";
  uint64_t memory = 0;
  size_t count = 0;
  NEED(argc == 3);
  library = dlopen(argv[1], RTLD_NOW);
  NEED(library);
  NEED(((uint32_t(*)(void))find("clcaps_abi_version"))() >> 16 == 1);
  use_snapshot(argv[2]);
  NEED(CALL(system_open, void*, void**, void**)(NULL, &system, NULL) == 0);
  NEED(CALL(system_devices, void*, void* const**, size_t*)(system, &devices, &count) == 0);
  for (size_t at = 0; at < count; ++at) {
    NEED(CALL(device_name, void*, const char**)(devices[at], &name) == 0);
    NEED(CALL(device_global_mem_size, void*, uint64_t*)(devices[at], &memory) == 0);
    printf("%s: %llu bytes\n", name, (unsigned long long)memory);
  }
  RELEASE(system, system);
  return 0;
}
