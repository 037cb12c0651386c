// What code needs that runs inside someone else's program, and is told what to do by variables.
#pragma once

#include <cstddef>
#include <string_view>

namespace clcaps::os {

// The size of a value that a program can be started with, and still have room for its arguments.
std::size_t longest_variable();
// Prints a line on standard error, unless nobody reads it any more, which would end the program.
void tell_user(std::string_view line);

}  // namespace clcaps::os
