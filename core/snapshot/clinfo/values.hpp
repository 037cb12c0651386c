// From what clinfo prints after a label to a driver's answers.
#pragma once

#include "model/recording.hpp"
#include "snapshot/clinfo/labels.hpp"

namespace clcaps::clinfo {

// These return false for what they do not understand. A value that they understand to be inexact
// is left absent.
bool store_printed(Answers& answers, const Label& label, std::string_view text);
bool store_plain(Answers& answers, Key key, const Value& plain);
// What has been stored; a null value for nothing.
Value value_in(const Answers& answers, Key key);

std::optional<bool> parse_truth(std::string_view text);
// One line of a versioned list, such as "cl_khr_icd    0x400000 (1.0.0)", as a plain value.
std::optional<Value> parse_versioned_line(std::string_view text);
std::optional<Value> plain_name_version(std::string_view name, std::uint64_t packed);

}  // namespace clcaps::clinfo
