/* C's side of test_languages.py, which tells what it prints. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include <clcaps/clcaps.h>
#include <signal.h>
#include <stdlib.h>

#include "own_opencl.h"

static volatile sig_atomic_t signals = 0;
static void on_signal(int number) { signals += number == SIGUSR1; }

static void go_live(const clcaps_device* device) {
  clcaps_error* error = NULL;
  void* native = NULL;
  if (clcaps_device_to_native(device, &native, &error) != CLCAPS_OK) {
    puts(clcaps_error_message(error));
    clcaps_error_release(error);
    return;
  }
  const char* id = "";
  uint32_t platform = 0;
  uint64_t identities[2] = {0, 1};
  clcaps_device* wrapped = NULL;
  clcaps_device_id(device, &id);
  clcaps_device_platform_index(device, &platform);
  clcaps_device_from_native(first_device_of(platform), &wrapped, NULL);
  clcaps_device_identity(device, &identities[0]);
  clcaps_device_identity(wrapped, &identities[1]);
  printf("%s own=%d equal=%d kernel=%d\n", id, native == first_device_of(platform),
         identities[0] == identities[1], run_kernel((cl_device_id)native));
  clcaps_device_release(wrapped);
}

int main(int argc, char** argv) {
  if (argc != 5) return 2;
  struct sigaction action = {.sa_handler = on_signal};
  sigaction(SIGUSR1, &action, NULL);
  clcaps_system* own = NULL;
  clcaps_device* first = NULL;
  clcaps_device* second = NULL;
  if (strcmp(argv[1], "use") == 0) clcaps_use(NULL, argv[2], &first, NULL);
  clcaps_system_default(NULL, &own, NULL);
  if (!first) clcaps_system_select(own, argv[2], &first, NULL);
  clcaps_system_select(own, argv[3], &second, NULL);
  printf("loaded=%d,%d\n", is_loaded("libpocl"), is_loaded("libRusticl"));
  go_live(first);
  go_live(second);
  raise(SIGUSR1);
  printf("platforms=%u handler=%d\n", count_platforms(), signals);
  fflush(stdout);
  clcaps_device_release(first);
  clcaps_device_release(second);
  clcaps_system_release(own);
  return system(argv[4]) != 0; /* NOLINT(bugprone-command-processor) */
}
