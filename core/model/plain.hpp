// Between typed values and the few kinds that JSON has.
#pragma once

#include "model/value.hpp"

namespace clcaps {

// Flags become lists of names; versions, enums, UUIDs and devices become strings.
Value to_plain(const Value& value);

// The reverse, which also takes the forms that people write by hand: a number for flags, a string
// of words for a list, "0x10de" for a number, "0000:03:00.0" for an address. A device is its
// position in the platform. Throws bad_input with the cause, but not the place.
Value from_plain(const Type& type, const Value& plain);
Value record_from_plain(const Record& record, const Value& plain);

// As from_plain, and also refuses a value that a driver's answer could not hold whole.
Value property_from_plain(const Property& property, const Value& plain);

}  // namespace clcaps
