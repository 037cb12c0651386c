#include <unistd.h>

#include <cstdlib>

#include "os/posix/system.hpp"

namespace clcaps::os {

const char* trusted_variable(const char* name) { return secure_getenv(name); }

char**& environment_entries() { return environ; }

}  // namespace clcaps::os
