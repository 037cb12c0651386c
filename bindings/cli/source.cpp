#include "source.hpp"

#include <cmath>

#include "output.hpp"

namespace cli {

Owned<clcaps_options> options_of(const Request& request) {
  clcaps_options* options = nullptr;
  if (clcaps_options_new(&options) != CLCAPS_OK) throw Failure("out of memory");
  if (!request.in_process) {
    clcaps_options_set_discovery(
        options, request.each_driver ? CLCAPS_DISCOVERY_EACH_DRIVER : CLCAPS_DISCOVERY_ISOLATED);
  }
  if (request.timeout > 0) {
    clcaps_options_set_timeout_ms(options,
                                  static_cast<std::uint32_t>(std::ceil(request.timeout * 1000)));
  }
  return Owned<clcaps_options>(options);
}

Owned<clcaps_system> load(const std::string& path) {
  return call<clcaps_system>(clcaps_system_load_file, path.c_str()).or_fail();
}

Owned<clcaps_system> open(const Request& request) {
  return request.from
             ? load(*request.from)
             : call<clcaps_system>(clcaps_system_open, options_of(request).get()).or_fail();
}

void tell_problems(const clcaps_system* system, const std::string& origin) {
  constexpr std::size_t kMost = 12;
  const std::vector<View> problems = problems_of(system);
  for (std::size_t at = 0; at < problems.size() && at < kMost; ++at) {
    tell("warning: " + origin + problems[at]["message"].text());
  }
  if (problems.size() > kMost) {
    tell("warning: " + origin + std::to_string(problems.size() - kMost) +
         " more, which `show --json` lists under \"problems\"");
  }
}

bool matched(const Request& request, const clcaps_system* system, clcaps_status status,
             const std::string& message) {
  if (status == CLCAPS_OK) {
    tell_problems(system);
    return true;
  }
  if (status != CLCAPS_NO_MATCH) throw Failure(message);
  // The message has the problems of a machine, but not those of a file's lines.
  for (const View& problem : problems_of(system)) {
    if (problem["line"]) tell("warning: " + problem["message"].text());
  }
  tell(message +
       (request.from ? "" : "\nIf a device is missing, `clcaps doctor` looks for the cause."));
  return false;
}

Listing::Listing(const Request& request)
    : system(open(request)), narrowed(!request.selector.empty() || request.unique) {
  const std::uint32_t flags = CLCAPS_FILTER_UNRANKED | (request.unique ? CLCAPS_FILTER_UNIQUE : 0U);
  const auto filter = [&](std::uint32_t more) {
    return call<clcaps_value>(clcaps_system_filter, system.get(), request.selector.c_str(),
                              flags | more);
  };
  auto outcome = filter(CLCAPS_FILTER_NOT_EMPTY);
  if (!matched(request, system.get(), outcome.status, outcome.message())) {
    outcome = filter(0);
    if (!request.selector.empty()) status = kNegative;
  }
  list = std::move(outcome).or_fail();
  for (const View& item : View(list).items()) devices.push_back(item.device());
}

void Listing::print_snapshot() const {
  print(call<char>(clcaps_system_to_json, system.get(), narrowed ? list.get() : nullptr)
            .or_fail()
            .get());
}

}  // namespace cli
