#include "os/folders.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "os/windows/native.hpp"

namespace clcaps::os {

void enter_folder(const std::string& path) {
  if (!SetCurrentDirectoryW(wide(path).c_str())) {
    throw system_failure("cannot enter " + printable(path));
  }
}

PlainFolderName::PlainFolderName(std::string path) : text_(std::move(path)) {
  if (text_.find_first_of(" '") != kNowhere) {
    const std::wstring given = wide(text_);
    const std::wstring short_name = filled_by(
        [&](wchar_t* out, DWORD room) { return GetShortPathNameW(given.c_str(), out, room); });
    if (!short_name.empty()) text_ = narrow(short_name);
  }
  std::ranges::replace(text_, '\\', '/');
}

PlainFolderName::~PlainFolderName() = default;

}  // namespace clcaps::os
