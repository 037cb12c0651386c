/* The C rows of scripts/bench.
 *
 *   bench         a repeated scalar read: our ns, the loader's ns, our allocations, our locks
 *   bench FILE    loading the file and selecting in it: ns, and KiB that the process grew by
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's own switch */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <clcaps/clcaps.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

#include "../../capi/check.h"

enum { ROUNDS = 101, READS = 200000 };

static __thread long allocations;
static __thread long locks;

/* These two stand in front of glibc's, for every library in the process. */
void* __libc_malloc(size_t size); /* NOLINT(bugprone-reserved-identifier): glibc's own name */
void* malloc(size_t size) {
  ++allocations;
  return __libc_malloc(size);
}

int pthread_mutex_lock(pthread_mutex_t* mutex) {
  static int (*next)(pthread_mutex_t*);
  if (!next) *(void**)&next = dlsym(RTLD_NEXT, "pthread_mutex_lock");
  ++locks;
  return next(mutex);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int by_size(const void* a, const void* b) {
  return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

static double median(double* samples) {
  qsort(samples, ROUNDS, sizeof *samples, by_size);
  return samples[ROUNDS / 2];
}

static void read_scalars(void) {
  double ours[ROUNDS];
  double theirs[ROUNDS];
  clcaps_system* system = NULL;
  clcaps_device* device = NULL;
  void* native = NULL;
  uint32_t units = 0;
  cl_uint direct = 0;
  long allocated = 0;
  long locked = 0;
  CHECK(clcaps_system_open(NULL, &system, NULL) == CLCAPS_OK);
  CHECK(clcaps_system_select(system, NULL, &device, NULL) == CLCAPS_OK);
  CHECK(clcaps_device_to_native(device, &native, NULL) == CLCAPS_OK);
  CHECK(clcaps_device_max_compute_units(device, &units) == CLCAPS_OK);
  /* The first read did both, so the counters are known to work. */
  CHECK(allocations > 0 && locks > 0);
  for (int round = 0; round < ROUNDS; ++round) {
    allocations = locks = 0;
    const double start = now();
    for (int read = 0; read < READS; ++read) clcaps_device_max_compute_units(device, &units);
    const double middle = now();
    allocated += allocations;
    locked += locks;
    for (int read = 0; read < READS; ++read) {
      clGetDeviceInfo(native, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof direct, &direct, NULL);
    }
    ours[round] = (middle - start) / READS;
    theirs[round] = (now() - middle) / READS;
  }
  CHECK(units == direct);
  printf("%f %f %ld %ld\n", median(ours), median(theirs), allocated, locked);
  clcaps_device_release(device);
  clcaps_system_release(system);
}

static long peak_kib(void) {
  char line[256];
  long kib = 0;
  FILE* status = fopen("/proc/self/status", "r");
  CHECK(status);
  while (fgets(line, sizeof line, status)) {
    if (strncmp(line, "VmHWM:", 6) == 0) kib = strtol(line + 6, NULL, 10);
  }
  fclose(status);
  return kib;
}

static void load_and_select(const char* path) {
  clcaps_system* system = NULL;
  clcaps_device* device = NULL;
  const long before = peak_kib();
  const double start = now();
  CHECK(clcaps_system_load_file(path, &system, NULL) == CLCAPS_OK);
  CHECK(clcaps_system_select(system, "gpu and fp64 and global_mem_size >= 4GiB else cpu", &device,
                             NULL) == CLCAPS_OK);
  const double spent = now() - start;
  printf("%f %ld\n", spent, peak_kib() - before);
  clcaps_device_release(device);
  clcaps_system_release(system);
}

int main(int argc, char** argv) {
  if (argc > 1) {
    load_and_select(argv[1]);
  } else {
    read_scalars();
  }
  return 0;
}
