// Lets a driver that a worker has read into this process, and keeps the bad ones out.
#pragma once

#include "worker/counterparts.hpp"

namespace clcaps::probe {

// Hides the survey's bad drivers from every loader that has yet to start, and forbids the queries
// in which a driver has died. On a healthy machine it changes nothing.
void protect_process(const Survey& survey);
// The libraries of the drivers that it has kept out for their plain trial. A discovery without
// trials would let them in again.
std::vector<std::string> drivers_that_died_in_trial();

// A driver is not as the cache had it. The cache has been emptied.
class StaleCache : public Error {
 public:
  explicit StaleCache(std::string_view contradiction);
};

enum class Company : std::uint8_t {
  all_healthy_drivers,
  // The loaders in the process that have not started load this driver alone.
  none,
};

struct Admitted {
  Admitted(Ref<System> of_driver, const Survey& survey, const std::string& library);

  Ref<System> system;
  // For the objects of that driver.
  Counterparts live;
};

// Starts the driver of one of the survey's platforms or devices, which is then among the result's.
// Throws StaleCache, and other errors that tell why this process cannot have it.
Admitted admit(const Options& options, const Survey& survey, const Object& wanted, Company company);

// The library of the driver that this process's loaders were given alone; else empty.
std::string sole_driver();

}  // namespace clcaps::probe
