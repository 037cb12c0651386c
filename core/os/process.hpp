// This process, as the host of drivers that take no care of it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>

namespace clcaps::os {

std::int64_t process_id();

// Whether the library was loaded before the fork that made this process. Its threads are gone then.
bool is_inherited(const std::string& library);

// Runs the action, and then puts back each signal handler that it has taken from the program.
void keeping_signal_handlers(const std::function<void()>& action);

// A mutex that is free in a forked child, where the thread that held it does not exist.
class ForkSafeMutex {
 public:
  // `while_waiting` is called about once in a millisecond, and may throw.
  void lock(const std::function<void()>& while_waiting = {});
  void unlock() { holder_ = 0; }

 private:
  std::atomic<std::int64_t> holder_{0};
};

void sleep_a_millisecond();

}  // namespace clcaps::os
