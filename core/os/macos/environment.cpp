#include <crt_externs.h>
#include <unistd.h>

#include <cstdlib>

#include "os/posix/system.hpp"

namespace clcaps::os {

const char* trusted_variable(const char* name) {
  return issetugid() == 0 ? std::getenv(name) : nullptr;
}

// `environ` belongs to the program, and this is how a library reaches it.
char**& environment_entries() { return *_NSGetEnviron(); }

}  // namespace clcaps::os
