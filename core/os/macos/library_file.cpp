#include "os/library_file.hpp"

#include <mach-o/dyld.h>

#include <algorithm>

#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/macos/macho_file.hpp"
#include "os/paths.hpp"

namespace clcaps::os {
namespace {

#ifdef __aarch64__
constexpr MachProcessor kOwnProcessor = MachProcessor::arm64;
#else
constexpr MachProcessor kOwnProcessor = MachProcessor::x86_64;
#endif

// Where dlopen(3) says that it looks. Even a full path can be overridden, by its last part.
std::vector<std::string> candidates_for(const std::string& name) {
  std::vector<std::string> files{name};
  for (const std::string& folder : library_path()) files.push_back(path_in(folder, name_of(name)));
  return files;
}

// The system's own libraries are in its shared cache, and are not files.
bool is_cached(const std::string& file) { return _dyld_shared_cache_contains_path(file.c_str()); }

// A name that starts with @rpath or the like depends on who loads it, and is not judged.
bool is_absent(const std::string& name) {
  return !name.starts_with('@') &&
         std::ranges::none_of(candidates_for(name), [](const std::string& file) {
           return exists(file) || is_cached(file);
         });
}

LoadObstacle obstacle_in(const MachOFile& library) {
  switch (library.fit()) {
    case MachOFile::Fit::other_word_size: return LoadObstacle::other_word_size;
    case MachOFile::Fit::other_processor: return LoadObstacle::other_processor;
    case MachOFile::Fit::not_mach_o:
    case MachOFile::Fit::suitable: break;
  }
  return std::ranges::any_of(library.dependencies(), is_absent) ? LoadObstacle::missing_dependency
                                                                : LoadObstacle::none_seen;
}

}  // namespace

LoadObstacle obstacle_to_loading(const std::string& name) {
  if (name.starts_with('@')) return LoadObstacle::none_seen;
  LoadObstacle first = LoadObstacle::missing;
  for (const std::string& file : candidates_for(name)) {
    if (is_cached(file)) return LoadObstacle::none_seen;
    if (!exists(file)) continue;
    const LoadObstacle obstacle = obstacle_in(MachOFile(file, kOwnProcessor));
    if (obstacle == LoadObstacle::none_seen) return obstacle;
    if (first == LoadObstacle::missing) first = obstacle;
  }
  return first;
}

std::vector<std::string> constant_strings(const std::string& path) {
  return MachOFile(path, kOwnProcessor).string_literals();
}

// A run path counts only for a name that begins with @rpath.
std::string found_by_run_path(const std::string& /*name*/) { return {}; }

// The default holds for programs built before the autumn of 2023 only, as dyld(1) tells. With a
// newer one, a library there seems loadable and the system's own message gives the cause.
std::vector<std::string> library_path() {
  const std::string list =
      variable("DYLD_LIBRARY_PATH").value_or("") + ":" +
      variable("DYLD_FALLBACK_LIBRARY_PATH").value_or("/usr/local/lib:/usr/lib");
  const auto folders = split(list, ":");
  return {folders.begin(), folders.end()};
}

}  // namespace clcaps::os
