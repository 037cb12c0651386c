// Files and descriptors.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace clcaps::os {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

std::string errno_text(int code);
// "WHAT: REASON", from errno.
Error system_error(std::string_view what, Status status = Status::io_error);

bool write_all(int descriptor, std::string_view bytes);
// The path "-" is standard input. More than `limit` bytes is bad input, and is not read.
std::string read_file(const std::string& path, std::size_t limit);
// Readers see the old file or the new one, never a part. Permissions and symbolic links stay.
void replace_file(const std::string& path, std::string_view bytes);

// The start of a small regular file, or nothing with errno set.
std::optional<std::string> peek_file(const std::string& path);
// Names in the order that the folder gives them, or nothing with errno set.
std::optional<std::vector<std::string>> list_folder(const std::string& path);
bool exists(const std::string& path);
// With symbolic links resolved; the path itself when that fails.
std::string real_path(const std::string& path);
std::string folder_of(const std::string& path);

}  // namespace clcaps::os
