// Ties a survey's objects to the machine that they were read from, so that they can go live and
// their volatile properties can be read again.
#pragma once

#include "worker/survey.hpp"

namespace clcaps::probe {

// Without `may_go_live` no driver ever enters this process on its account.
Ref<System> tethered(const Options& options, Survey survey, bool may_go_live);

}  // namespace clcaps::probe
