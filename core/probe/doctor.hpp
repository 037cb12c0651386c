// The worker's side of the doctor.
#pragma once

#include "model/value.hpp"
#include "os/supervisor.hpp"

namespace clcaps::probe {

// A Diagnosis record. It changes nothing on the machine.
Value diagnose(os::Supervisor& supervisor, std::uint32_t timeout_ms);

}  // namespace clcaps::probe
