// What Linux tells of GPUs through /sys, /dev and /proc. Nothing here changes the machine.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace clcaps::os {

struct Gpu {
  std::string address;
  std::uint32_t vendor = 0;
  // The kernel driver that is bound to it, if any.
  std::string driver;
};

// Paths are given and returned as if `root` were "/", so that tests can stand a tree in for it.
class Machine {
 public:
  explicit Machine(std::string root) : root_(std::move(root)) {}

  std::vector<Gpu> gpus() const;
  std::vector<std::string> render_nodes() const;
  // Those, and the vendors' own nodes.
  std::vector<std::string> gpu_nodes() const;
  // 0, or the errno of opening it to read and write.
  int try_open(const std::string& path) const;
  std::string access(const std::string& path) const;
  bool has(const std::string& path) const;
  // The file name that symbolic links lead to.
  std::string real_name(const std::string& path) const;
  bool has_module(std::string_view name) const;
  std::string nvidia_module_version() const;
  // "container", "Flatpak sandbox", "WSL guest" or nothing.
  std::string sandbox() const;

 private:
  std::string text_in(const std::string& path) const;
  std::vector<std::string> names_in(const std::string& folder) const;

  std::string root_;
};

std::string host_name();
// A file's mode and group.
std::string describe_access(const std::string& path);
// Why the folder could be neither used nor made; empty when it could.
std::string why_not_writable(const std::string& folder);

}  // namespace clcaps::os
