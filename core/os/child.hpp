// A program that this process has started, and that may crash, hang or print without end.
// It can be used inside someone else's process: it takes no signal, thread or lock.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "os/environment.hpp"

namespace clcaps::os {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadline_in(std::uint64_t milliseconds) {
  return std::chrono::steady_clock::now() +
         std::chrono::milliseconds(static_cast<std::int64_t>(milliseconds));
}

inline bool has_passed(Deadline deadline) { return std::chrono::steady_clock::now() >= deadline; }

struct Command {
  std::string program;
  std::vector<std::string> arguments;
  // Where it differs from the parent's.
  std::vector<Setting> environment{};
  // The child and all that it starts are one tree, which ends with it and which Ctrl-C does not
  // reach. Only for a process that has a Guardian.
  bool own_tree = false;
};

// Whether this system can run a shared library that has a `main`.
bool can_run_libraries();
// The file is a program or, where they can be run, such a library. That needs no execute bit.
Command command_to_run(const std::string& file, std::vector<std::string> arguments);

struct Ending {
  enum class Cause : std::uint8_t {
    exited,
    crashed,
    // It was still running when it was stopped.
    stopped,
    // The program that we are a guest in has collected the child itself.
    unknown,
  };
  Cause cause = Cause::unknown;
  // With `exited`.
  std::uint32_t exit_status = 0;
  // With `crashed`: the system's name for it, such as SIGSEGV.
  std::string fault{};
  // With `crashed`, on a system that has exceptions in place of signals.
  std::optional<std::uint32_t> windows_exception{};
  // The end of its standard output and error.
  std::string output{};
};

class Child {
 public:
  // Starts the program, with a channel of its own besides the standard streams, on which it is
  // sent `request`. Throws worker_failed, with the system's code.
  Child(const Command& command, std::string request);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  // Stops it.
  ~Child();

  // Returns at the deadline, when one of them has news, and otherwise within 50 ms.
  static void wait_for_any(std::span<Child* const> children, Deadline deadline);

  // What has come on the channel since the last call. It does not wait. The end of the channel
  // says nothing: a copy of it may live on in any process that was forked meanwhile.
  std::string receive();
  // Once this is true, one more receive() gets all that the child sent.
  bool has_ended();
  // Tells it that no reply is wanted any more.
  void hang_up();
  // Kills it, unless it has ended, and whatever is left of its own tree.
  Ending stop();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clcaps::os
