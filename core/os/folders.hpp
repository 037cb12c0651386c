// What it takes to lead a compiler to a folder.
#pragma once

#include <string>

namespace clcaps::os {

// Only for a process of our own. Throws io_error.
void enter_folder(const std::string& path);

// While it lives, the folder has a name without spaces, quotes or backslashes in this process and
// its children. Where the system has no such name, it is the folder's own.
class PlainFolderName {
 public:
  explicit PlainFolderName(std::string path);
  PlainFolderName(const PlainFolderName&) = delete;
  PlainFolderName& operator=(const PlainFolderName&) = delete;
  ~PlainFolderName();  // NOLINT(performance-trivially-destructible): only on Windows.

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  [[maybe_unused]] int descriptor_ = -1;
};

}  // namespace clcaps::os
