// Shows the loader in another process some of the drivers or layers, in place of all. The folder of
// each way of registering has its own functions.
#pragma once

#include <memory>
#include <optional>

#include "os/temporary.hpp"
#include "registry/registry.hpp"

namespace clcaps::probe {

// Variables that leave a loader this layer alone, or none for an empty name, besides any that have
// a holder.
std::vector<os::Setting> showing_layer(const std::string& library);

// Variables that leave every kind of loader this driver alone. They need no file, and leave the
// layers as they are. ocl-icd 2.3.5 obeys both, so the driver must answer it only once.
std::vector<os::Setting> showing_library(const std::string& library);
// Whether the loader in use obeys the variables of this file.
bool can_hide_drivers(const Registry& registry);

struct StagedDrivers {
  // Variables that leave a loader the drivers alone, and no layer.
  std::vector<os::Setting> settings{};
  // Whatever they point to.
  std::unique_ptr<os::TemporaryFolder> folder{};
};

// The loader will load them in the order in which it does now. Gives nothing where the system hides
// no driver, and throws io_error.
std::optional<StagedDrivers> stage_drivers(std::span<const Registration> drivers);

// Variables that leave any loader these drivers alone, in their order, and the layers as they are.
// What they name outlives the process. Nothing if no folder can be written, or the system hides no
// driver.
std::optional<std::vector<os::Setting>> showing_for_good(std::vector<Registration> drivers);

// Variables with which the loader in this file loads one driver alone, and lists it once. Nothing
// if there are none.
std::optional<std::vector<os::Setting>> confining(const std::string& loader,
                                                  const std::string& library);

}  // namespace clcaps::probe
