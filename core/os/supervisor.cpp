#include "os/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "os/process.hpp"

namespace clcaps::os {
namespace {

constexpr std::size_t kKeptOutput = 2000;
constexpr std::size_t kLargestReport = std::size_t{64} << 20U;
// The status of a child whose function returned; a driver's own exit(0) must not look like that.
constexpr int kReturned = 113;
// Another child of the caller may hold its socket open, so its id is checked this often as well.
constexpr int kTickMs = 200;
// A process that is stuck inside a kernel driver cannot be killed, and is then left to init.
constexpr std::chrono::milliseconds kPatience{700};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw system_error("cannot make a pipe", Status::worker_failed);
  }
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Reads one block, and closes the descriptor at its end. False when nothing came.
bool read_some(Descriptor& from, std::string& into) {
  static std::array<char, std::size_t{64} << 10U> block;
  const ssize_t count = from ? read(from.get(), block.data(), block.size()) : -1;
  if (count == 0) from = Descriptor();
  if (count > 0) into.append(block.data(), static_cast<std::size_t>(count));
  return count > 0;
}

void close_inherited() {
  for (const std::string& name :
       list_folder("/proc/self/fd").value_or(std::vector<std::string>())) {
    if (const auto number = parse_digits(name); number && *number > STDERR_FILENO) {
      close(static_cast<int>(*number));
    }
  }
}

// As a subreaper, this process inherits even the daemons that a driver starts.
void kill_own_children() {
  for (const std::string& name : list_folder("/proc").value_or(std::vector<std::string>())) {
    const auto id = parse_digits(name);
    const std::string stat = id ? peek_file("/proc/" + name + "/stat").value_or("") : "";
    const auto fields = split(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (id && fields.size() > 1 && fields[1] == std::to_string(getpid())) {
      kill(static_cast<pid_t>(*id), SIGKILL);
    }
  }
}

std::string signal_name(int number) {
  static constexpr auto kNames = std::to_array<std::pair<int, const char*>>({
      {SIGSEGV, "SIGSEGV"},
      {SIGABRT, "SIGABRT"},
      {SIGBUS, "SIGBUS"},
      {SIGILL, "SIGILL"},
      {SIGFPE, "SIGFPE"},
      {SIGKILL, "SIGKILL"},
      {SIGTERM, "SIGTERM"},
      {SIGTRAP, "SIGTRAP"},
      {SIGPIPE, "SIGPIPE"},
      {SIGSYS, "SIGSYS"},
  });
  const auto* const found = std::ranges::find(kNames, number, &std::pair<int, const char*>::first);
  return found == kNames.end() ? text_of("signal {}", number) : found->second;
}

[[noreturn]] void run_child(const std::function<void(int)>& body, pid_t parent, int report,
                            int output) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  // What a driver prints just before it dies must not stay behind in a buffer.
  setvbuf(stdout, nullptr, _IONBF, 0);
  sigset_t none{};
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  [&]() noexcept { body(report); }();
  // Some drivers crash or hang in their exit handlers.
  _exit(kReturned);
}

}  // namespace

struct Supervisor::Child {
  pid_t id;
  Deadline deadline;
  Descriptor report;
  Descriptor output;
  std::function<void(Ending)> done;
  Ending ending{};
  bool ended = false;

  bool drain() {
    const bool more = ending.report.size() < kLargestReport && read_some(report, ending.report);
    if (ending.report.size() >= kLargestReport) report = Descriptor();
    read_some(output, ending.output);
    if (ending.output.size() > kKeptOutput) {
      ending.output.erase(0, ending.output.size() - kKeptOutput);
    }
    return more;
  }
};

Supervisor::Supervisor() : caller_(getppid()) {
  close_inherited();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t watched{};
  sigemptyset(&watched);
  for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction inherited {};
    sigaction(number, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaddset(&watched, number);
  }
  sigprocmask(SIG_SETMASK, &watched, nullptr);
  signals_ = Descriptor(signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!signals_) throw system_error("cannot watch signals", Status::worker_failed);
}

Supervisor::~Supervisor() {
  for (const Child& child : children_) {
    if (!child.ended) kill(-child.id, SIGKILL);
  }
  const Deadline deadline = std::chrono::steady_clock::now() + kPatience;
  while (milliseconds_until(deadline) > 0) {
    const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
    if (reaped < 0) break;
    if (reaped > 0) continue;
    kill_own_children();
    pollfd watched{signals_.get(), POLLIN, 0};
    std::string ignored;
    if (poll(&watched, 1, milliseconds_until(deadline)) > 0) read_some(signals_, ignored);
  }
}

void Supervisor::start(const std::function<void(int)>& body, Deadline deadline,
                       std::function<void(Ending)> done) {
  Pipe report = make_pipe();
  Pipe output = make_pipe();
  const pid_t parent = getpid();
  const pid_t id = fork();
  if (id < 0) throw system_error("cannot start a process", Status::worker_failed);
  if (id == 0) run_child(body, parent, report.writer.get(), output.writer.get());
  setpgid(id, id);
  children_.push_back(
      {id, deadline, std::move(report.reader), std::move(output.reader), std::move(done)});
}

void Supervisor::reap() {
  int status = 0;
  for (pid_t id = 0; (id = waitpid(-1, &status, WNOHANG)) > 0;) {
    const auto child = std::ranges::find(children_, id, &Child::id);
    if (child == children_.end()) continue;
    child->ended = true;
    if (WIFSIGNALED(status)) child->ending.signal = signal_name(WTERMSIG(status));
    if (WIFEXITED(status) && WEXITSTATUS(status) != kReturned) {
      child->ending.exit_status = WEXITSTATUS(status);
    }
  }
}

void Supervisor::poll_once() {
  std::vector<pollfd> watched{{STDOUT_FILENO, 0, 0}, {signals_.get(), POLLIN, 0}};
  int timeout = kTickMs;
  for (const Child& child : children_) {
    watched.push_back({child.report.get(), POLLIN, 0});
    watched.push_back({child.output.get(), POLLIN, 0});
    timeout = std::min(timeout, milliseconds_until(child.deadline));
  }
  poll(watched.data(), watched.size(), timeout);
  if (watched[0].revents != 0 || getppid() != caller_) {
    throw Error(Status::worker_failed, "the caller has gone");
  }
  for (signalfd_siginfo info{};
       watched[1].revents != 0 && read(signals_.get(), &info, sizeof info) > 0;) {
    if (info.ssi_signo != SIGCHLD) {
      throw Error(Status::worker_failed, "the discovery was interrupted");
    }
    reap();
  }
}

void Supervisor::wait() {
  while (!children_.empty()) {
    poll_once();
    for (auto child = children_.begin(); child != children_.end();) {
      while (child->drain() && child->ended) {
      }
      if (!child->ended && milliseconds_until(child->deadline) > 0) {
        ++child;
        continue;
      }
      if (!child->ended) kill(-child->id, SIGKILL);
      child->ending.timed_out = !child->ended;
      Child finished = std::move(*child);
      child = children_.erase(child);
      finished.done(std::move(finished.ending));
    }
  }
}

void exit_with_handlers() { std::exit(kReturned); }

}  // namespace clcaps::os
