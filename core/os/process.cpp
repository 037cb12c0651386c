#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <limits>

#include "base/text.hpp"

namespace clcaps::os {
namespace {

class Spawned {
 public:
  Spawned(const std::vector<std::string>& command, int output) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int code = posix_spawn(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (code != 0) {
      throw Error(Status::io_error, "cannot start {}: {}", printable(command[0]), errno_text(code));
    }
  }
  Spawned(const Spawned&) = delete;
  Spawned& operator=(const Spawned&) = delete;

  // Where SIGCHLD is ignored, or the host reaps children itself, this ends with ECHILD.
  ~Spawned() {
    if (!finished_) kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  // From now on its id may be someone else's, so it must not be signalled.
  void finished() { finished_ = true; }

 private:
  pid_t id_ = 0;
  bool finished_ = false;
};

}  // namespace

int milliseconds_until(std::chrono::steady_clock::time_point deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now())
          .count();
  return static_cast<int>(std::clamp<decltype(left + 0)>(left, 0, std::numeric_limits<int>::max()));
}

std::string capture(const std::vector<std::string>& command, std::chrono::milliseconds timeout,
                    std::size_t limit) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw system_error("cannot make a socket");
  }
  const Descriptor ours(ends[0]);
  Descriptor theirs(ends[1]);
  Spawned child(command, theirs.get());
  theirs = Descriptor();

  std::string output;
  std::vector<char> block(std::size_t{64} << 10U);
  while (output.size() <= limit) {
    pollfd watched{ours.get(), POLLIN, 0};
    const int ready = poll(&watched, 1, milliseconds_until(deadline));
    if (ready == 0 && milliseconds_until(deadline) == 0) {
      throw Error(Status::io_error, "{} does not answer", printable(command[0]));
    }
    if (ready <= 0) continue;
    const ssize_t count = read(ours.get(), block.data(), block.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) {
      child.finished();
      return output;
    }
    output.append(block.data(), static_cast<std::size_t>(count));
  }
  throw Error(Status::io_error, "{} writes without end", printable(command[0]));
}

}  // namespace clcaps::os
