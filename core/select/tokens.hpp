// Cuts a selector into words, strings and operators.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace clcaps::select {

inline constexpr std::size_t kLongestSelector = 4096;

struct Token {
  enum class Type : std::uint8_t { word, string, symbol, end };
  Type type = Type::end;
  // Without the quotes of a string.
  std::string_view text;
  // As it stands in the selector.
  std::string_view source;

  // Whether it is this symbol, or this word in any letter case.
  bool is(std::string_view spelling) const;
};

// The last token is always the end.
std::vector<Token> tokenize(std::string_view selector);

// Throws bad_selector with a caret under `where`, which is a part of `selector`.
[[noreturn]] void reject(std::string_view selector, std::string_view where, std::string_view cause);

}  // namespace clcaps::select
