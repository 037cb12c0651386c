#include "os/file.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "base/text.hpp"

namespace clcaps::os {
namespace {

// Appends until the end of the file or until `bytes` is longer than `limit`.
bool read_up_to(int descriptor, std::size_t limit, std::string& bytes) {
  std::vector<char> block(std::size_t{64} << 10U);
  while (bytes.size() <= limit) {
    const ssize_t count = read(descriptor, block.data(), block.size());
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return true;
}

Descriptor create_beside(const std::string& path, std::string& name) {
  static std::atomic<unsigned> serial{0};
  for (;;) {
    name = text_of("{}/.clcaps-{}-{}", folder_of(path), getpid(), serial++);
    Descriptor file(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file || errno != EEXIST) return file;
  }
}

}  // namespace

Descriptor::~Descriptor() {
  const int saved = errno;
  if (number_ >= 0) close(number_);
  errno = saved;
}

std::string errno_text(int code) { return std::generic_category().message(code); }

Error system_error(std::string_view what, Status status) {
  return {status, "{}: {}", what, errno_text(errno)};
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::string read_file(const std::string& path, std::size_t limit) {
  const bool input = path == "-";
  const std::string name = input ? "standard input" : printable(path);
  const std::string failure = "cannot read " + name;
  const Descriptor file(input ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw system_error(failure);
  const auto size = static_cast<std::size_t>(S_ISREG(status.st_mode) ? status.st_size : 0);
  std::string bytes;
  if (size <= limit) {
    bytes.reserve(size);
    if (!read_up_to(file.get(), limit, bytes)) throw system_error(failure);
  }
  if (size > limit || bytes.size() > limit) {
    throw Error(Status::bad_input, "{} is above the limit of {} MiB", name, limit >> 20U);
  }
  return bytes;
}

void replace_file(const std::string& path, std::string_view bytes) {
  const std::string failure = "cannot write " + printable(path);
  struct stat old {};
  const bool existed = stat(path.c_str(), &old) == 0;
  // Renaming over a device or a pipe, such as /dev/stdout, would destroy it.
  if (existed && !S_ISREG(old.st_mode)) {
    const Descriptor special(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!special || !write_all(special.get(), bytes)) throw system_error(failure);
    return;
  }
  const std::string target = real_path(path);
  std::string temporary;
  const Descriptor file = create_beside(target, temporary);
  if (!file) throw system_error(failure);
  if ((existed && fchmod(file.get(), old.st_mode & 0777U) != 0) || !write_all(file.get(), bytes) ||
      fsync(file.get()) != 0 || rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    errno = cause;
    throw system_error(failure);
  }
}

std::optional<std::string> peek_file(const std::string& path) {
  // Without O_NONBLOCK, a named pipe in the file's place would hang the caller.
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  std::string bytes;
  if (!file || !read_up_to(file.get(), std::size_t{64} << 10U, bytes)) return std::nullopt;
  return bytes;
}

std::optional<std::vector<std::string>> list_folder(const std::string& path) {
  const auto close_folder = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close_folder)> folder(opendir(path.c_str()));
  if (!folder) return std::nullopt;
  std::vector<std::string> names;
  while (const dirent* entry = readdir(folder.get())) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  return names;
}

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string real_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  return realpath(path.c_str(), resolved.data()) ? resolved.data() : path;
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

}  // namespace clcaps::os
