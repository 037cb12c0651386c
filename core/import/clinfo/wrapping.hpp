// Joins the lines that a terminal or a mail program has wrapped.
#pragma once

#include "import/clinfo/import.hpp"

namespace clcaps::clinfo {

class Unwrapper {
 public:
  Unwrapper(Lines lines, const Opening& opening);

  // The line has the number of its first piece, and lives until the next call. It has not ended
  // if the text stops where a further piece could have followed.
  std::optional<Line> next();
  // What follows that line.
  Lines rest() const { return lines_; }

 private:
  // The next line without its margin, and without blanks beyond the terminal's width.
  std::optional<Line> take(Lines& lines) const;
  // What goes between the two, if the second continues the first.
  std::optional<std::string_view> joint(std::string_view first, std::string_view second) const;
  // Whether the text ends too soon after the piece to show that it is the last of its line.
  bool may_go_on(std::string_view piece, const std::optional<Line>& following) const;

  Lines lines_;
  Opening opening_;
  // That of the terminal, if a name shows that one has cut the lines.
  std::size_t width_ = 0;
  std::string joined_;
};

// The width of the line on a terminal.
std::size_t columns(std::string_view line);

}  // namespace clcaps::clinfo
