#include "os/process.hpp"

namespace clcaps::os {

void ForkSafeMutex::lock(const std::function<void()>& while_waiting) {
  const std::int64_t own = process_id();
  // Most holders are done within microseconds.
  constexpr unsigned kQuickTries = 200;
  for (unsigned tries = 0; holder_.exchange(own) == own; ++tries) {
    if (tries < kQuickTries) continue;
    if (while_waiting) while_waiting();
    sleep_a_millisecond();
  }
}

}  // namespace clcaps::os
