#include <algorithm>
#include <utility>

#include "output.hpp"
#include "source.hpp"

namespace cli {
namespace {

// The few longer labels stand alone on their line.
constexpr std::size_t kLabelWidth = 40;

std::string shown(const Outcome<clcaps_value>& outcome, const View& info) {
  if (!outcome.value) {
    const std::string message = outcome.message();
    return "failed" + message.substr(std::min(message.find(':'), message.size()));
  }
  const View value(outcome.value);
  std::string text = value.text(info["unit"].text().c_str());
  // Items that have spaces of their own go one to a line.
  if (value.kind() == CLCAPS_KIND_LIST && text.find("; ") != std::string::npos && !info["unit"]) {
    text.clear();
    for (const View& item : value.items()) text += (text.empty() ? "" : "\n") + item.text("");
  }
  return text.empty() ? "none" : text;
}

void print_row(const std::string& label, const std::string& text) {
  if (label.size() > kLabelWidth) print("    " + label + "\n");
  print(table({{padded(label.size() > kLabelWidth ? "" : label, kLabelWidth), text}}, 4, true));
}

// Whether the versioned list of extensions, which follows, says all that the plain one does.
template <typename Handle, typename Get>
bool repeats(const Handle* object, Get get, const View& info, const View& value) {
  if (info["name"].text() != "extensions") return false;
  const auto versioned = call<clcaps_value>(get, object, "extensions_with_version");
  return versioned.value && View(versioned.value).items().size() == value.items().size();
}

template <typename Handle, typename Get>
void print_properties(const Handle* object, Get get, const std::string& scope) {
  const clcaps_value* catalog = nullptr;
  clcaps_catalog_properties(&catalog);
  std::string group = "Platform";
  for (const View& info : View(catalog).items()) {
    if (info["scope"].text() != scope) continue;
    const auto outcome = call<clcaps_value>(get, object, info["name"].text().c_str());
    if (outcome.status == CLCAPS_ABSENT || repeats(object, get, info, outcome.value)) continue;
    if (info["group"].text() != group) {
      group = info["group"].text();
      print("\n  " + heading(group) + "\n");
    }
    print_row(info["name"].text(), shown(outcome, info));
  }
}

void print_capabilities(const clcaps_device* device) {
  const clcaps_value* catalog = nullptr;
  clcaps_catalog_capabilities(&catalog);
  std::vector<Row> rows;
  for (const View& info : View(catalog).items()) {
    const std::string name = info["name"].text();
    clcaps_bool holds = 0;
    clcaps_device_supports(device, name.c_str(), &holds, nullptr);
    rows.push_back({name, holds != 0 ? "yes" : "no",
                    call<char>(clcaps_device_explain, device, name.c_str()).or_fail().get()});
  }
  print("\n  " + heading("Capabilities") + "\n" + table(rows, 4, true));
}

}  // namespace

int show(const Request& request) {
  const Listing listing(request);
  if (request.json) {
    listing.print_snapshot();
    return listing.status;
  }
  clcaps_platform* const* platforms = nullptr;
  size_t count = 0;
  clcaps_system_platforms(listing.system.get(), &platforms, &count);
  auto next = listing.devices.begin();
  const auto next_is_of = [&](const clcaps_platform* platform) {
    clcaps_platform* own = nullptr;
    return next != listing.devices.end() && clcaps_device_platform(*next, &own) == CLCAPS_OK &&
           own == platform;
  };
  const char* gap = "";
  for (size_t index = 0; index < count; ++index) {
    const clcaps_platform* platform = platforms[index];
    if (listing.narrowed && !next_is_of(platform)) continue;
    const std::string name =
        View(call<clcaps_value>(clcaps_platform_get, platform, "name").value).text();
    print(std::exchange(gap, "\n") + heading("Platform " + std::to_string(index) + "  " + name) +
          "\n");
    print_properties(platform, clcaps_platform_get, "platform");
    for (; next_is_of(platform); ++next) {
      print("\n" + heading("Device " + position_of(*next) + "  " + text_of(*next, "display_name")) +
            "\n");
      print_capabilities(*next);
      print_properties(*next, clcaps_device_get, "device");
    }
  }
  return listing.status;
}

}  // namespace cli
