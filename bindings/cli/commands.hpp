// The commands. Each returns the exit status, or throws Failure.
#pragma once

#include "library.hpp"

namespace cli {

inline constexpr int kDone = 0;
// Nothing matched, differences were found, or faults were found.
inline constexpr int kNegative = 1;
inline constexpr int kBadUsage = 2;

struct Request {
  std::string selector;
  std::string property;
  std::optional<std::string> from;
  std::vector<std::string> files;
  std::vector<std::string> command;
  double timeout = 0;
  bool json = false;
  bool each_driver = false;
  bool in_process = false;
  bool unique = false;
  bool explain = false;
};

int list(const Request& request);
int show(const Request& request);
int get(const Request& request);
int select(const Request& request);
int doctor(const Request& request);
int diff(const Request& request);
int replay(const Request& request);

}  // namespace cli
