#include "worker/safe_system.hpp"

#include <mutex>

#include "base/growing.hpp"
#include "base/text.hpp"
#include "os/library.hpp"
#include "os/process.hpp"
#include "worker/admission.hpp"
#include "worker/dangers.hpp"
#include "worker/tether.hpp"

namespace clcaps::probe {
namespace {

constinit GrowingList<Ref<System>> default_systems;
constinit os::ForkSafeMutex opening_default;

}  // namespace

void follow_own_loader(Report& report) {
  const auto& platforms = report.recording.platforms;
  std::vector<std::uint32_t> of_sole_driver;
  bool has_others = false;
  for (std::uint32_t at = 0; at < platforms.size() && !sole_driver().empty(); ++at) {
    if (platforms[at].registered == sole_driver()) {
      of_sole_driver.push_back(at);
    } else if (os::Library::if_loaded(platforms[at].registered)) {
      has_others = true;
    }
  }
  if (!of_sole_driver.empty() && !has_others) report.arrangement.order = of_sole_driver;
  for (const Problem& problem : report.recording.problems) {
    // A loader that has loaded a bad driver counts its platforms too.
    if (problem.library && is_danger(problem) && os::Library::if_loaded(*problem.library)) {
      report.arrangement.order.clear();
    }
  }
}

Ref<System> open_safely(const Options& options) try {
  Report report = discover(options, {.arrange = true,
                                     .selector = options.selector,
                                     .died_in_trial = drivers_that_died_in_trial()});
  follow_own_loader(report);
  Survey survey(std::move(report));
  protect_process(survey);
  return tethered(options, std::move(survey), true);
} catch (const NoWorker& failure) {
  return read_without_worker(options, failure);
}

Ref<System> default_system(const Options& options) {
  if (const Ref<System>* system = default_systems.newest()) return *system;
  opening_default.lock([&] { options.stop_if_cancelled(); });
  const std::scoped_lock lock(std::adopt_lock, opening_default);
  const Ref<System>* system = default_systems.newest();
  return system ? *system : default_systems.add(open_safely(options));
}

Ref<System> open_isolated(const Options& options) {
  Report report = discover(options, {.selector = options.selector});
  if (!options.cached) return play(std::move(report.recording));
  // The cache is to make no difference to the indices.
  report.arrangement.order.clear();
  return tethered(options, Survey(std::move(report)), false);
}

Ref<System> read_without_worker(const Options& options, const NoWorker& failure) {
  if (options.each_driver || options.trials || options.measure) throw failure;
  Ref<System> system = driver::discover();
  system->add_problem(
      {ProblemKind::no_worker,
       text_of("the drivers were read in this process, unguarded, because no worker "
               "can start: {}",
               failure.what())});
  return system;
}

}  // namespace clcaps::probe
