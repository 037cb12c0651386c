// Shared libraries.
#pragma once

#include <optional>
#include <string>

namespace clcaps::os {

// Stays loaded for the life of the process: some drivers crash when they are unloaded.
class Library {
 public:
  // On failure `error` gets the system's reason.
  static std::optional<Library> open(const std::string& name, std::string& error,
                                     bool bind_now = false);
  // The library only if it is in this process already.
  static std::optional<Library> if_loaded(const std::string& name);
  void* symbol(const char* name) const;
  bool operator==(const Library&) const = default;

 private:
  explicit Library(void* handle) : handle_(handle) {}
  void* handle_;
};

// The file of the loaded library or program that holds the address; empty when none does.
std::string file_holding(const void* address);

}  // namespace clcaps::os
