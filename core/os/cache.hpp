// What a cache needs of the system: a private folder, and ways to tell that things have changed.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clcaps::os {

using Moment = std::chrono::system_clock::time_point;

struct Stamp {
  // Differs after the file is changed, replaced or given other permissions.
  std::string text;
  Moment changed{};
};

// Links are followed. A path that leads nowhere has an empty stamp.
Stamp stamp_of(const std::string& path);

// Text that differs after a restart, for another user, and when the devices, their nodes or the
// processors and memory that this process may use have changed. Nothing if that cannot be told.
std::optional<std::string> machine_state();
// The files of the libraries in this process.
std::vector<std::string> loaded_libraries();

// A folder below "clcaps" in the user's cache folder, made if need be. Nothing if it cannot be had,
// or if another user could put a file into it.
std::optional<std::string> cache_folder(std::string_view name);
// Makes a file for this user alone. Readers see all of it or none. Failure is silent.
void write_cache_file(const std::string& path, std::string_view bytes);
void remove_file(const std::string& path);

// An empty file that tells other processes that this one is at work. It stays if the process dies.
class Claim {
 public:
  // It is not held if the file is there already, or cannot be made.
  explicit Claim(const std::string& path);
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim();

  bool is_held() const { return state_ != nullptr; }
  // Whether the file is there, and its holder has died.
  static bool is_abandoned(const std::string& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace clcaps::os
