// Parses version numbers as drivers and people write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace clcaps {

// The whole text as MAJOR[.MINOR[.PATCH]], packed.
std::optional<std::uint32_t> parse_version(std::string_view text);
// MAJOR.MINOR straight after the prefix; whatever follows is the vendor's.
std::optional<std::uint32_t> parse_version_after(std::string_view prefix, std::string_view text);

}  // namespace clcaps
