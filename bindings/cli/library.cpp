#include "library.hpp"

namespace cli {
namespace {

std::string taken(clcaps_status status, char* text) {
  const Owned<char> owned(text);
  if (status != CLCAPS_OK) throw Failure(clcaps_status_name(status));
  return text;
}

}  // namespace

View View::operator[](const char* field) const {
  const clcaps_value* found = nullptr;
  clcaps_value_field(value_, field, &found);
  return found;
}

std::vector<View> View::items() const {
  size_t count = 0;
  clcaps_value_count(value_, &count);
  std::vector<View> items(count);
  for (size_t at = 0; at < count; ++at) clcaps_value_item(value_, at, &items[at].value_);
  return items;
}

std::uint32_t View::kind() const {
  std::uint32_t kind = 0;
  clcaps_value_kind(value_, &kind);
  return kind;
}

std::uint64_t View::number() const {
  std::uint64_t number = 0;
  clcaps_value_uint(value_, &number);
  return number;
}

clcaps_device* View::device() const {
  clcaps_device* device = nullptr;
  clcaps_value_device(value_, &device);
  return device;
}

std::string View::text(const char* unit) const {
  if (!value_) return {};
  char* text = nullptr;
  const clcaps_status status = clcaps_value_to_text(value_, unit, &text);
  return taken(status, text);
}

std::string View::json() const {
  if (!value_) return "null";
  char* text = nullptr;
  const clcaps_status status = clcaps_value_to_json(value_, &text);
  return taken(status, text);
}

Outcome<clcaps_value> read(const clcaps_device* device, const char* name) {
  return call<clcaps_value>(clcaps_device_get, device, name);
}

std::string text_of(const clcaps_device* device, const char* name, const char* unit) {
  return View(read(device, name).value).text(unit);
}

std::string position_of(const clcaps_device* device) {
  return text_of(device, "platform_index") + ":" + text_of(device, "index");
}

std::vector<View> problems_of(const clcaps_system* system) {
  const clcaps_value* problems = nullptr;
  clcaps_system_problems(system, &problems);
  return View(problems).items();
}

}  // namespace cli
