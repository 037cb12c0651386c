// What can be learnt of a shared library without running any of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace clcaps::os {

enum class LoadObstacle : std::uint8_t {
  // It may load, or fail for a reason that only the system's own message gives.
  none_seen,
  missing,
  other_word_size,
  other_processor,
  missing_dependency,
};

// The name is a path, or one that the system looks for along its library path.
LoadObstacle obstacle_to_loading(const std::string& name);
// The strings that its code uses. There are none for a file that cannot be read.
std::vector<std::string> constant_strings(const std::string& path);
// The folders in which the system looks for libraries, in its order.
std::vector<std::string> library_path();
// The file that this program would get for the name because of folders that are written into the
// program, as conda's are. Empty if another program would get the same.
std::string found_by_run_path(const std::string& name);

}  // namespace clcaps::os
