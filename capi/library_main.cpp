// On Linux the dynamic linker runs the library as a program, and this is where that begins.
#include <clcaps/clcaps.h>

int main(int argc, char** argv) {
  return argc == 3 ? clcaps_worker_main(argv[1], argv[2]) : clcaps_worker_main(nullptr, nullptr);
}
