// All that a probe can do with kernels on a device. A task has the name of a trial, of the property
// that it finds out, or kBuildTask.
#pragma once

#include <string>
#include <vector>

#include "kernels/session.hpp"

namespace clcaps::kernels {

inline constexpr std::string_view kPlainTrial = "plain";
inline constexpr std::string_view kBuildTask = "build";
// What a trial keeps of a log.
inline constexpr std::size_t kTrialLog = 600;

struct Result {
  TrialOutcome outcome = TrialOutcome::not_tried;
  std::string log{};
  // Of a task that finds out a property: its answer, as a driver would give it.
  std::string answer{};
  // Of a build.
  std::vector<KernelInfo> kernels{};
  // Another attempt might end otherwise, so this one is not for the cache.
  bool passing = false;
  // The driver may be left in a state in which the next task would fail too.
  bool spoils_process = false;
};

// The user's own program.
struct UserSource {
  std::string text{};
  std::string options{};
  // Of its file, as an absolute path. Empty for a text that has none.
  std::string folder{};
};

// The plain trial is the first.
std::vector<std::string> trial_names();
// Whether the device claims to have what the trial tests; nothing where that is unknown.
std::optional<bool> is_advertised(const Device& device, std::string_view trial);
// The properties to measure on this device.
std::vector<std::string> measurement_names(const Device& device);

// Before a driver starts that is to build the source.
void prepare_to_build(const UserSource& source);

// It throws nothing for what the driver refuses.
Result perform(const Session& session, std::string_view task, const UserSource& source = {});

// The parts of `perform`, which do throw.
Result run_trial(const Session& session, std::string_view name);
Result measure(const Session& session, Key property);
Result build_source(const Session& session, const UserSource& source);

}  // namespace clcaps::kernels
