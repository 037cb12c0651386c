// Runs functions in child processes that may crash, hang or print without end.
// Only for the worker: it takes over the signals of its process, which must have one thread.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <list>
#include <string>

#include "os/file.hpp"

namespace clcaps::os {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(std::uint32_t milliseconds) {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
}

struct Ending {
  // What the function wrote to the descriptor that it was given.
  std::string report;
  // The end of the child's standard output and error.
  std::string output;
  // At most one of these is set; none when the function returned.
  std::optional<std::string> signal;
  std::optional<int> exit_status;
  bool timed_out = false;
};

class Supervisor {
 public:
  // Watches standard output, a socket, for the end of the process that started this one.
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  // Kills and reaps every descendant.
  ~Supervisor();

  // `done` is called from wait(), and may start further children.
  void start(const std::function<void(int report)>& body, Deadline deadline,
             std::function<void(Ending)> done);
  // Until no child is left. Throws worker_failed on an interrupt or when the caller has gone.
  void wait();

 private:
  struct Child;

  void poll_once();
  void reap();

  Descriptor signals_;
  pid_t caller_;
  std::list<Child> children_;
};

// In a child: ends it as a program ends, running the drivers' exit handlers.
[[noreturn]] void exit_with_handlers();

}  // namespace clcaps::os
