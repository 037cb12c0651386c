// C++'s side of test_languages.py, which tells what it prints.
#include <clcaps/clcaps.hpp>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "../c/own_opencl.h"

namespace {

volatile std::sig_atomic_t has_signal = 0;

void go_live(const clcaps::Device& device) try {
  auto* const native = static_cast<cl_device_id>(device.native());
  cl_device_id own = first_device_of(device.platform_index());
  std::cout << device.id() << " own=" << (native == own)
            << " equal=" << (clcaps::Device::from_native(own) == device)
            << " kernel=" << run_kernel(native) << "\n";
} catch (const clcaps::Error& error) {
  std::cout << error.what() << "\n";
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 5) return 2;
  std::signal(SIGUSR1, [](int) { has_signal = 1; });
  const bool uses = std::string_view(argv[1]) == "use";
  const clcaps::Device first = uses ? clcaps::use(argv[2]) : clcaps::select(argv[2]);
  const clcaps::Device second = clcaps::select(argv[3]);
  std::cout << "loaded=" << is_loaded("libpocl") << "," << is_loaded("libRusticl") << "\n";
  go_live(first);
  go_live(second);
  std::raise(SIGUSR1);
  std::cout << "platforms=" << count_platforms() << " handler=" << has_signal << "\n" << std::flush;
  return std::system(argv[4]) == 0 ? 0 : 1;  // NOLINT(bugprone-command-processor)
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
