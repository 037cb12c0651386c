// Keeps home folders, users, hosts and addresses out of saved files.
#pragma once

#include "value/json.hpp"

namespace clcaps {

// Takes a whole snapshot, or one entry of it. Returns whether it has changed a driver's answer.
bool remove_private_parts(Json& tree);

}  // namespace clcaps
