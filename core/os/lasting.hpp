// Room for files that a replayed program needs for as long as it runs, which nobody can foresee.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace clcaps::os {

inline constexpr std::chrono::days kLastingFolderAge{30};

// The user's private folder of that name, made if need be. Others that have been neither asked for
// nor changed within kLastingFolderAge are removed. Throws io_error.
std::string lasting_folder(std::string_view name);

}  // namespace clcaps::os
