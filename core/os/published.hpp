// A small folder that outlives this process, for variables to name. POSIX only.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace clcaps::os {

// The name stands for the contents, so a folder that has its `files` already is taken as it is.
// Otherwise `fill` writes them into a draft, which takes the name once it is whole. Any user may
// read it, and only this one may change it. Nothing if no place can be written.
std::optional<std::string> published_folder(const std::string& name, std::size_t files,
                                            const std::function<void(const std::string&)>& fill);

}  // namespace clcaps::os
