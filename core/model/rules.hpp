// Evaluates the catalog's gates and capability rules.
#pragma once

#include <string>

#include "model/object.hpp"

namespace clcaps {

// Unknown: the rule turns on a version or an extension list that the driver did not give.
enum class Truth : std::uint8_t { no, unknown, yes };

Truth evaluate(Rule rule, const Object& object);

inline bool supports(const Object& device, const Capability& capability) {
  return evaluate(capability.rule, device) == Truth::yes;
}

// The evidence for or against, and any answer that contradicts it.
std::string explain(const Object& device, const Capability& capability);
// That contradiction alone; empty when the capability does not hold or all agrees.
std::string contradiction(const Object& device, const Capability& capability);

}  // namespace clcaps
