#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "os/cache.hpp"
#include "os/library.hpp"
#include "os/posix/system.hpp"
#include "os/process.hpp"

namespace clcaps::os {
namespace {

// Libraries are listed in the order of their loading, so a count tells which were there.
std::atomic<std::size_t> libraries_at_latest_fork{0};
std::atomic<std::size_t> inherited_libraries{0};

[[gnu::constructor]] void watch_forks() {
  pthread_atfork([] { libraries_at_latest_fork = count_loaded_libraries(); }, nullptr,
                 [] { inherited_libraries = libraries_at_latest_fork.load(); });
}

std::string file_of_handler(const struct sigaction& action) {
  return file_holding(reinterpret_cast<void*>(action.sa_handler));
}

}  // namespace

std::int64_t process_id() { return getpid(); }

bool is_inherited(const std::string& library) {
  if (inherited_libraries == 0) return false;
  const auto wanted = Library::if_loaded(library);
  std::vector<std::string> files = loaded_libraries();
  files.resize(std::min(files.size(), inherited_libraries.load()));
  return wanted && std::ranges::count(files, wanted, &Library::if_loaded) != 0;
}

void keeping_signal_handlers(const std::function<void()>& action) {
  std::array<struct sigaction, NSIG> before{};
  for (std::size_t number = 1; number < before.size(); ++number) {
    sigaction(static_cast<int>(number), nullptr, &before.at(number));
  }
  action();
  for (std::size_t number = 1; number < before.size(); ++number) {
    const struct sigaction& earlier = before.at(number);
    struct sigaction now {};
    sigaction(static_cast<int>(number), nullptr, &now);
    if (earlier.sa_handler == SIG_DFL || now.sa_handler == earlier.sa_handler) continue;
    // Another of the program's threads may have changed its own handler meanwhile.
    const std::string owner = file_of_handler(earlier);
    if (owner.empty() || owner != file_of_handler(now)) {
      sigaction(static_cast<int>(number), &earlier, nullptr);
    }
  }
}

void sleep_a_millisecond() { poll(nullptr, 0, 1); }

}  // namespace clcaps::os
