// Reads whatever a user hands over, recognised by its content.
#pragma once

#include <string>

#include "model/recording.hpp"

namespace clcaps {

inline constexpr std::size_t kLargestInput = std::size_t{256} << 20U;

// These throw bad_input with the cause and the line; load_file puts the path in front.
Recording read_any(std::string_view bytes);
Ref<System> load_file(const std::string& path, std::size_t limit = kLargestInput);

}  // namespace clcaps
