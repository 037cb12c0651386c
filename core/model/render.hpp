// Values as one line of text that is safe to print.
#pragma once

#include <string>

#include "model/object.hpp"

namespace clcaps {

// Such as "3.0" or "0.9.1".
std::string version_text(std::uint64_t packed);
// The name of each set bit; an unknown one is a hexadecimal number.
std::vector<std::string> flag_names(const Value& flags);
// The bare value.
std::string to_text(const Value& value);
// For people, with sizes in binary units.
std::string to_text(const Value& value, std::string_view unit);
// The predicate of a sentence on the property: "is 4 GiB", "is absent" or "failed with ...".
std::string describe(const Property& property, const Reading& reading);

}  // namespace clcaps
