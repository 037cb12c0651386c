#include "os/library.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "os/file.hpp"

namespace clcaps::os {

std::optional<Library> Library::open(const std::string& name, std::string& error, bool bind_now) {
  if (void* handle =
          dlopen(name.c_str(), (bind_now ? RTLD_NOW : RTLD_LAZY) | RTLD_LOCAL | RTLD_NODELETE)) {
    return Library(handle);
  }
  const char* reason = dlerror();
  error = reason ? reason : name + ": cannot be loaded";
  return std::nullopt;
}

void* Library::symbol(const char* name) const { return dlsym(handle_, name); }

std::string file_holding(const void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 && info.dli_fname ? info.dli_fname : "";
}

// The kernel answers EFAULT where the process itself would get SIGSEGV.
bool readable(const void* address) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("cannot make a pipe");
  const Descriptor reader(ends[0]);
  const Descriptor writer(ends[1]);
  return write(writer.get(), address, sizeof(void*)) == sizeof(void*);
}

std::optional<std::string> variable(const char* name) {
  const char* value = secure_getenv(name);
  return value ? std::optional<std::string>(value) : std::nullopt;
}

void set_variable(const char* name, const char* value) {
  if (value) {
    setenv(name, value, 1);
  } else {
    unsetenv(name);
  }
}

}  // namespace clcaps::os
