// The text of options that a driver's compiler takes.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "os/folders.hpp"

namespace clcaps::kernels {

// Takes the next option off the front, as it is written: a space within quotes does not end it.
std::string_view take_option(std::string_view& options);
// The folder of an option with a flag such as -I, without its quotes. It is taken from `rest` if it
// stands apart.
std::optional<std::string> take_folder(std::string_view flag, std::string_view option,
                                       std::string_view& rest);

// Drivers disagree about quotes: PoCL 3.1 takes them for part of a folder's name, and so cannot be
// given one with a space. This writes options that need none, and that hold while it lives.
class IncludeOptions {
 public:
  std::string option_for(std::string_view flag, std::string folder);

 private:
  std::deque<os::PlainFolderName> names_;
};

}  // namespace clcaps::kernels
