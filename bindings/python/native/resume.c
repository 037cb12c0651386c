/* Before 3.14, Python ends a daemon thread that wants the GIL during exit with pthread_exit.
 * Unwinding through C++ frames whose runtime is linked statically then aborts the process. A
 * clean-up handler that is compiled as C runs before any such frame is reached. */
#include "resume.h"

#include <pthread.h>
#include <unistd.h>

static void wait_for_exit(void* unused) {
  (void)unused;
  for (;;) pause();
}

void resume_python(PyThreadState* thread) {
  pthread_cleanup_push(wait_for_exit, NULL);
  PyEval_RestoreThread(thread);
  pthread_cleanup_pop(0);
}
