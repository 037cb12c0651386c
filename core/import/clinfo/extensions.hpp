// Tells whether a printed list of extensions is whole. A name that is missing from a list counts
// as a "no", so a list that may have been cut is left out.
#pragma once

#include "model/answers.hpp"

namespace clcaps::clinfo {

bool is_known_extension(std::string_view name);
// It stops inside a name that clcaps knows, or someone has put dots in place of a part.
bool shows_a_cut(std::string_view list);
// The device has a line that only those releases of clinfo print which follow the list with a
// second one, of versions.
bool promises_versioned_list(const Answers& device);
// Whether a list with versions is as long as the device's plain list.
bool has_all_extensions(const Answers& device, std::size_t count);

}  // namespace clcaps::clinfo
