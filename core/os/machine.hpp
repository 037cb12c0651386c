// What the system tells of its GPUs, device nodes and files. Nothing here changes the machine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace clcaps::os {

struct Gpu {
  // A PCI address, or the kernel's name for a GPU that is built into the board's chip.
  std::string address;
  std::uint32_t vendor = 0;
  std::uint32_t device = 0;
  // The kernel driver that is bound to it, if any.
  std::string driver{};
  // The device node that the kernel has made for it alone, where it says so.
  std::string node{};
  // It calls itself a processing accelerator and not a display controller, as NPUs do too.
  bool accelerator = false;
};

// Paths are given and returned as if `root` were "/", so that tests can stand a tree in for it.
class Machine {
 public:
  explicit Machine(std::string root) : root_(std::move(root)) {}

  std::vector<Gpu> pci_gpus() const;
  // Whatever has a render node, on the PCI bus or not.
  std::vector<Gpu> render_devices() const;
  // The files below a folder that fit a pattern such as "dri/renderD*", in the order of names.
  std::vector<std::string> find(const std::string& folder, std::string_view pattern) const;
  // What opening it to read and write gives.
  std::error_code try_open(const std::string& path) const;
  std::string access(const std::string& path) const;
  bool has(const std::string& path) const;
  // The file name that symbolic links lead to.
  std::string real_name(const std::string& path) const;
  // The same file, with the links in its folder's path resolved.
  std::string in_real_folder(const std::string& path) const;
  // Trimmed, and empty when it cannot be read.
  std::string text_in(const std::string& path) const;
  bool has_module(std::string_view name) const;
  std::string kernel_release() const;
  // As free_host_memory().
  std::optional<std::uint64_t> free_memory() const;

 private:
  std::vector<std::string> names_in(const std::string& folder) const;
  Gpu gpu_at(const std::string& folder) const;

  std::string root_;
};

struct Account {
  std::string name;
  // Empty where the system does not tell.
  std::string home{};
};

// The account that this process runs as, and the one that has called sudo.
std::vector<Account> own_accounts();
std::string host_name();
// A file's mode and group.
std::string describe_access(const std::string& path);
// Why the folder could be neither used nor made; empty when it could.
std::string why_not_writable(const std::string& folder);

}  // namespace clcaps::os
