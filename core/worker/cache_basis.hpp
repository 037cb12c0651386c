// What every result in the cache rests on, besides its own files.
#pragma once

#include <optional>
#include <string>

namespace clcaps::probe::cache {

struct Basis {
  // A word that stands for this machine since it started, its devices, and this user's share of it.
  std::string scope;
  // The variables that a driver might read.
  std::string variables;
};

// Nothing if the machine's state cannot be told.
std::optional<Basis> basis();

// Whether the file belongs to a program that is unpacked into another folder at each start.
bool is_unpacked(const std::string& file);

}  // namespace clcaps::probe::cache
