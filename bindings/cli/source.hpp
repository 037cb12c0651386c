// Opens the system that a request names, and says what went wrong on the way.
#pragma once

#include "commands.hpp"

namespace cli {

Owned<clcaps_options> options_of(const Request& request);
Owned<clcaps_system> open(const Request& request);
Owned<clcaps_system> load(const std::string& path);

// `origin` stands before each one, where there is more than one system.
void tell_problems(const clcaps_system* system, const std::string& origin = "");
// Tells why nothing matched, if that is the outcome, and else the system's problems.
// Throws Failure on any other error.
bool matched(const Request& request, const clcaps_system* system, clcaps_status status,
             const std::string& message);

// The devices that a request's selector leaves, in the order of discovery.
struct Listing {
  explicit Listing(const Request& request);

  void print_snapshot() const;

  Owned<clcaps_system> system;
  Owned<clcaps_value> list;
  std::vector<const clcaps_device*> devices;
  bool narrowed;
  // Having no device is an ordinary result, unless a selector asked for one.
  int status = kDone;
};

}  // namespace cli
