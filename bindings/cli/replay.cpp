// Runs a program with a private folder of drivers that holds only the replay driver.
#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "output.hpp"
#include "source.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

fs::path replay_driver() {
  Dl_info library{};
  dladdr(clcaps_version(), &library);
  const fs::path folder = fs::canonical(library.dli_fname).parent_path();
  for (const char* name : {"libclcaps-replay.so", "clcaps/libclcaps-replay.so"}) {
    if (fs::exists(folder / name)) return folder / name;
  }
  throw Failure("libclcaps-replay.so is missing from " + folder.string() + ": reinstall clcaps");
}

class TemporaryFolder {
 public:
  TemporaryFolder() : path_(fs::absolute(fs::temp_directory_path() / "clcaps-replay-XXXXXX")) {
    if (!mkdtemp(path_.data())) throw Failure("cannot make " + path_ + ": " + std::strerror(errno));
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }

  std::string write(const char* name, std::string_view text) const {
    std::string file = path_ + "/" + name;
    if (!(std::ofstream(file) << text << std::flush)) throw Failure("cannot write " + file);
    return file;
  }

 private:
  std::string path_;
};

// Gives the status as a shell does. The signals are blocked already, so that the folder is removed.
int run(std::vector<std::string> command, const sigset_t& awaited, const sigset_t& inherited) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &inherited);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], nullptr, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    tell("cannot run " + command[0] + ": " + std::strerror(error));
    return error == ENOENT ? 127 : 126;
  }
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    // What the terminal sends has reached the command as well; what a process sends has not.
    siginfo_t info{};
    if (sigwaitinfo(&awaited, &info) > 0 && info.si_signo != SIGCHLD && info.si_code == SI_USER) {
      kill(child, info.si_signo);
    }
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

int replay(const Request& request) {
  const Owned<clcaps_system> system = load(request.files[0]);
  tell_problems(system.get());
  const Owned<char> snapshot = call<char>(clcaps_system_to_json, system.get(), nullptr).or_fail();

  sigset_t awaited{};
  sigset_t inherited{};
  sigemptyset(&awaited);
  for (const int number : {SIGCHLD, SIGINT, SIGQUIT, SIGTERM, SIGHUP}) sigaddset(&awaited, number);
  std::signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &awaited, &inherited);

  const TemporaryFolder folder;
  folder.write("replay.icd", replay_driver().string() + "\n");
  setenv("CLCAPS_REPLAY", folder.write("snapshot.json", snapshot.get()).c_str(), 1);
  // Old Khronos loaders need the slash, and ocl-icd would sort the platforms.
  setenv("OCL_ICD_VENDORS", (folder.path() + "/").c_str(), 1);
  setenv("OCL_ICD_PLATFORM_SORT", "none", 1);
  unsetenv("OCL_ICD_FILENAMES");
  return run(request.command, awaited, inherited);
}

}  // namespace cli
