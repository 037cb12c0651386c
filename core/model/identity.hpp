// Stable ids, and which entries are one physical device.
#pragma once

#include <span>
#include <string>
#include <unordered_map>

namespace clcaps {

class Device;

struct Identity {
  std::string id;
  std::string physical_id;
  std::string evidence;  // empty for an entry that stands alone
};

using Identities = std::unordered_map<const Device*, Identity>;

Identities identify(std::span<const Device* const> devices);
// Fills in physical_id and evidence, once every id is there.
void group_physical(std::span<const Device* const> devices, Identities& identities);

// The words of a name that last across driver updates, in lower case and joined by hyphens.
std::string slug_of(std::string_view name);

}  // namespace clcaps
