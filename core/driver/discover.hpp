// Lists platforms and devices in this process.
#pragma once

#include <string>

#include "driver/loader.hpp"
#include "model/system.hpp"

namespace clcaps::driver {

// Where an object sits. A platform has no device index.
struct Place {
  std::uint32_t platform = 0;
  std::optional<std::uint32_t> device{};
  auto operator<=>(const Place&) const = default;
};

// The Khronos loader looks for the first only through clGetExtensionFunctionAddress. ocl-icd needs
// the second before it has a dispatch table.
constexpr const char* kListPlatforms = "clIcdGetPlatformIDsKHR";
constexpr const char* kPlatformInfo = "clGetPlatformInfo";
// What an ICD 2 driver lacks if it offers its functions only by name. Older loaders crash on it.
constexpr const char* kClassicTable = "dispatch table";

// What one driver may claim. Real ones stay far below, and reading a device takes about 150 calls.
inline constexpr std::uint32_t kMostDevices = 1024;
inline constexpr std::uint32_t kMostPlatforms = 256;

// Lets a worker tell what is in flight before each call that may not return.
class Watcher {
 public:
  virtual ~Watcher() = default;
  // The file that a driver's name has led to.
  virtual void loaded(const std::string& file) = 0;
  // A function that the driver does not offer in the way that one of the loaders looks for it.
  virtual void lacks(std::string_view function) = 0;
  virtual void found(Place place) = 0;
  // These two return false to have the call skipped, as one that has killed a worker before.
  virtual bool before_call(std::string_view call, std::optional<std::uint32_t> platform) = 0;
  virtual bool before_query(Place place, std::uint32_t query) = 0;
};

// Each of these puts back the signal handlers that a driver takes from the program as it starts.

// What the loader shows. No loader, no platform and an empty platform are problems, not errors.
// It throws when too few files can be opened to tell.
Ref<System> discover(Watcher* watcher = nullptr);
// What one driver shows, with no loader involved. One that a loader would drop gives a problem.
Ref<System> discover_driver(const std::string& library, bool bind_now, Watcher* watcher);
// All of the loader's platforms, so that indices are the program's own. Only those that `is_wanted`
// picks are asked for their devices, and their namesakes, on which ids depend.
Ref<System> discover_among(const Loader& loader, const std::function<bool(void*)>& is_wanted);
// Has the loader read its drivers now, if it has not yet.
void start(const Loader& loader);
// The one that clcaps has started last, if any.
Loader latest_started_loader();
// The handles of the platforms of a driver that is in this process; none for any other library.
std::vector<void*> platforms_of_loaded(const std::string& library);

}  // namespace clcaps::driver
