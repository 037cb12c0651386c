#include "worker/use.hpp"

#include "driver/live.hpp"
#include "select/choose.hpp"
#include "worker/admission.hpp"
#include "worker/safe_system.hpp"

namespace clcaps::probe {
namespace {

Ref<const Device> choose_and_admit(const Options& options, std::string_view selector, bool afresh) {
  const Survey found(
      discover(options, {.arrange = true, .afresh = afresh, .selector = std::string(selector)}));
  protect_process(found);
  const Device& chosen = select::best(*found.system, selector);
  const Admitted admitted = admit(options, found, chosen, Company::none);
  const auto* device = static_cast<const Device*>(admitted.live.at(&chosen));
  const RecordedPlatform& platform = found.recording.platforms[chosen.platform().index()];
  driver::live(*device, "use").remember(platform.devices[chosen.index()]);
  return Ref<const Device>(device);
}

}  // namespace

Ref<const Device> use(const Options& options, std::string_view selector) {
  try {
    return choose_and_admit(options, selector, select::rests_on_volatile(selector));
  } catch (const StaleCache&) {
    return choose_and_admit(options, selector, true);
  } catch (const select::NoMatch&) {
    // The cache is not trusted with bad news.
    if (!options.cached) throw;
    return choose_and_admit(options, selector, true);
  } catch (const NoWorker& failure) {
    return Ref<const Device>(&select::best(*read_without_worker(options, failure), selector));
  }
}

}  // namespace clcaps::probe
