// A parsed selector.
#pragma once

#include "select/term.hpp"

namespace clcaps::select {

inline constexpr std::size_t kDeepestSelector = 32;

struct Failure {
  std::string_view term;
  Fact fact;
};

// It points into the text that it was parsed from. The default one matches every device.
struct Selector {
  enum class Type : std::uint8_t { term, negation, all, any, fallback };
  Type type = Type::all;
  std::string_view source{};
  Term term{};
  std::vector<Selector> parts{};

  // How many fallbacks it takes for the device to match; nothing when it does not.
  std::optional<std::size_t> fallbacks(const Device& device) const;
  // The terms that keep the device from matching at all, or from matching as the first choice.
  std::vector<Failure> failures(const Device& device) const;
};

// Throws bad_selector.
Selector parse(std::string_view text, const System& system);

}  // namespace clcaps::select
