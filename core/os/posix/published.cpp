#include "os/published.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/paths.hpp"
#include "os/posix/system.hpp"

namespace clcaps::os {
namespace {

constexpr mode_t kOpenFolder = 0755;
constexpr mode_t kOpenFile = 0644;
// No file of such a folder is larger.
constexpr std::size_t kLargestPublishedFile = 8192;

// The longest-lived come first.
std::vector<std::string> publishing_places() {
  std::vector<std::string> places;
  // A service that gives up root's rights could no longer read below root's home.
  if (geteuid() == 0 && !variable("XDG_CACHE_HOME")) places.emplace_back("/var/cache/clcaps");
  if (const auto caches = user_caches(); caches && make_own_folder(path_in(*caches, "clcaps"))) {
    places.push_back(path_in(*caches, "clcaps/drivers"));
  }
  for (const char* shared : {"/var/tmp", "/tmp", "/dev/shm"}) {
    places.push_back(text_of("{}/clcaps-{}", shared, geteuid()));
  }
  return places;
}

// What the folder lists is loaded as code, so nobody else may have a say in it.
bool make_guarded_folder(const std::string& path) {
  if (mkdir(path.c_str(), kOpenFolder) == 0) chmod(path.c_str(), kOpenFolder);
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
         status.st_uid == geteuid() && (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> files;
  for (const std::string& name : list_folder(folder).value_or(std::vector<std::string>())) {
    if (!name.starts_with('.')) files.push_back(path_in(folder, name));
  }
  return files;
}

void draft_and_rename(const std::string& folder,
                      const std::function<void(const std::string&)>& fill) {
  std::string draft = folder + ".XXXXXX";
  if (!may_write_bytes(kLargestPublishedFile) || !mkdtemp(draft.data())) return;
  try {
    fill(draft);
    for (const std::string& file : files_in(draft)) chmod(file.c_str(), kOpenFile);
    chmod(draft.c_str(), kOpenFolder);
    // It fails if another process was quicker, whose folder is as good.
    if (std::rename(draft.c_str(), folder.c_str()) == 0) return;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the next place may have room.
  }
  std::error_code ignored;
  std::filesystem::remove_all(draft, ignored);
}

}  // namespace

std::optional<std::string> published_folder(const std::string& name, std::size_t files,
                                            const std::function<void(const std::string&)>& fill) {
  for (const std::string& place : publishing_places()) {
    if (!make_guarded_folder(place)) continue;
    std::string folder = path_in(place, name);
    const auto is_whole = [&] { return exists(folder) && files_in(folder).size() == files; };
    std::error_code ignored;
    // A cleaner of old files may have taken some.
    if (exists(folder) && !is_whole()) std::filesystem::remove_all(folder, ignored);
    if (!is_whole()) draft_and_rename(folder, fill);
    if (is_whole()) return folder;
  }
  return std::nullopt;
}

}  // namespace clcaps::os
