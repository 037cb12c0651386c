#include <algorithm>

#include "output.hpp"
#include "source.hpp"

namespace cli {
namespace {

std::string reasons_text(const clcaps_device* chosen, const View& rejections) {
  std::vector<Row> rows{{position_of(chosen), text_of(chosen, "display_name"), "chosen"}};
  for (const View& rejection : rejections.items()) {
    const clcaps_device* device = rejection["device"].device();
    const std::string term =
        rejection["term"] ? "fails \"" + rejection["term"].text() + "\": " : "";
    rows.push_back(
        {position_of(device), text_of(device, "display_name"), term + rejection["message"].text()});
  }
  std::string text = table(rows, 2);
  text.pop_back();
  return "the choice among all devices:\n" + text;
}

std::string choice_json(const clcaps_system* system, const clcaps_device* device,
                        const View& rejections) {
  const auto member = [&](const char* name) {
    return device ? View(read(device, name).value).json() : "null";
  };
  const bool own_order = std::ranges::any_of(
      problems_of(system), [](const View& problem) { return problem["kind"].text() == "indices"; });
  std::vector<std::pair<std::string, std::string>> members{
      {"id", member("id")},
      {"name", member("name")},
      {"platform_index", member("platform_index")},
      {"device_index", member("index")},
      {"loader_indices", own_order ? "false" : "true"}};
  if (rejections) members.emplace_back("rejections", rejections.json());
  return json_object(members) + "\n";
}

}  // namespace

int select(const Request& request) {
  const Owned<clcaps_system> system = open(request);
  const auto outcome =
      call<clcaps_device>(clcaps_system_select, system.get(), request.selector.c_str());
  const bool found = matched(request, system.get(), outcome.status, outcome.message());
  Owned<clcaps_value> rejections;
  if (request.explain || (request.json && !found)) {
    rejections =
        call<clcaps_value>(clcaps_system_explain, system.get(), request.selector.c_str()).or_fail();
  }
  if (request.json) {
    print(choice_json(system.get(), outcome.value.get(), rejections));
  } else if (found) {
    print(text_of(outcome.value.get(), "id") + "\n");
    if (request.explain) tell(reasons_text(outcome.value.get(), rejections));
  }
  return found ? kDone : kNegative;
}

}  // namespace cli
