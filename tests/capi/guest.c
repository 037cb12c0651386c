/* Checks that loading the library, and isolated discovery from threads, leave a process as it was.
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc's own switch */
#include <clcaps/clcaps.h>
#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "check.h"

enum { THREADS = 2, MOST_GROWTH_KIB = 5000 * 1000 / 1024 };

/* The number after the label on the first line that has it; -1 when none has. */
static long find_in(const char* path, const char* label) {
  char line[4096];
  long number = -1;
  FILE* file = fopen(path, "r");
  CHECK(file);
  while (fgets(line, sizeof line, file)) {
    const char* found = strstr(line, label);
    if (found && number < 0) number = labs(strtol(found + strlen(label), NULL, 10));
  }
  fclose(file);
  return number;
}

static int entries_in(const char* path) {
  int count = 0;
  DIR* folder = opendir(path);
  CHECK(folder);
  while (readdir(folder)) ++count;
  closedir(folder);
  return count;
}

static void check_untouched(void) {
  const char* foreign[] = {"libOpenCL", "libpocl", "Mesa", "Rusticl", "LLVM", "libstdc++"};
  for (size_t at = 0; at < sizeof foreign / sizeof *foreign; ++at) {
    CHECK(find_in("/proc/self/maps", foreign[at]) < 0);
  }
  for (int number = 1; number < 32; ++number) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    CHECK(action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);
  }
  CHECK(waitpid(-1, NULL, WNOHANG) < 0);
}

static void* discover(void* unused) {
  clcaps_options* options = NULL;
  clcaps_system* system = NULL;
  (void)unused;
  CHECK(clcaps_options_new(&options) == CLCAPS_OK);
  clcaps_options_set_discovery(options, CLCAPS_DISCOVERY_ISOLATED);
  CHECK(clcaps_system_open(options, &system, NULL) == CLCAPS_OK);
  clcaps_options_release(options);
  return system;
}

int main(void) {
  const long before = find_in("/proc/self/status", "VmRSS:");
  const int descriptors = entries_in("/proc/self/fd");
  clcaps_device* const* devices = NULL;
  size_t count = 0;
  pthread_t threads[THREADS];
  check_untouched();

  clcaps_system* system = discover(NULL);
  const long growth = find_in("/proc/self/status", "VmRSS:") - before;
  CHECK(growth < MOST_GROWTH_KIB);
  CHECK(find_in("/proc/self/status", "Threads:") == 1);
  clcaps_system_devices(system, &devices, &count);
  clcaps_system_release(system);

  for (int at = 0; at < THREADS; ++at) {
    CHECK(pthread_create(&threads[at], NULL, discover, NULL) == 0);
  }
  for (int at = 0; at < THREADS; ++at) {
    void* own = NULL;
    size_t own_count = 0;
    pthread_join(threads[at], &own);
    clcaps_system_devices(own, &devices, &own_count);
    CHECK(own_count == count);
    clcaps_system_release(own);
  }
  check_untouched();
  CHECK(entries_in("/proc/self/fd") == descriptors);
  printf("%zu devices, and the process grew by %ld KiB\n", count, growth);
  return 0;
}
