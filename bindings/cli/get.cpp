#include <strings.h>

#include "output.hpp"
#include "source.hpp"

namespace cli {
namespace {

struct Line {
  std::string text;
  std::pair<std::string, std::string> member;
};

bool is_capability(const std::string& name) {
  const clcaps_value* catalog = nullptr;
  clcaps_catalog_capabilities(&catalog);
  for (const View& info : View(catalog).items()) {
    if (strcasecmp(info["name"].text().c_str(), name.c_str()) == 0) return true;
  }
  return false;
}

void check_name(const std::string& name) {
  const clcaps_value* info = nullptr;
  clcaps_error* error = nullptr;
  clcaps_catalog_find(name.c_str(), &info, &error);
  const Owned<clcaps_error> owned(error);
  if (!info) throw Failure(clcaps_error_message(error));
}

Line capability_line(const clcaps_device* device, const std::string& name) {
  clcaps_bool holds = 0;
  clcaps_device_supports(device, name.c_str(), &holds, nullptr);
  const std::string truth = holds != 0 ? "true" : "false";
  return {truth, {"value", truth}};
}

}  // namespace

int get(const Request& request) {
  const bool capability = is_capability(request.property);
  if (!capability) check_name(request.property);
  const Listing listing(request);
  bool any_value = false;
  bool any_failure = false;
  std::string entries;
  for (const clcaps_device* device : listing.devices) {
    // Each device has its line, empty where there is no value, so that the lines match `list`.
    Line line{"", {"value", "null"}};
    if (capability) {
      line = capability_line(device, request.property);
    } else if (const auto outcome = read(device, request.property.c_str()); outcome.value) {
      line = {View(outcome.value).text(), {"value", View(outcome.value).json()}};
    } else {
      tell(text_of(device, "id") + ": " + outcome.message());
      if (outcome.status != CLCAPS_ABSENT) {
        line.member = {"error", std::to_string(clcaps_error_driver_code(outcome.error.get()))};
      }
    }
    any_failure = any_failure || line.member.first == "error";
    any_value = any_value || line.member.second != "null";
    if (request.json) {
      entries += (entries.empty() ? "" : ",\n ") +
                 json_object({{"id", View(read(device, "id").value).json()}, line.member});
    } else {
      print(line.text + "\n");
    }
  }
  if (request.json) print("[" + entries + "]\n");
  return any_value && !any_failure ? kDone : kNegative;
}

}  // namespace cli
