#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "model/codec.hpp"
#include "model/plain.hpp"
#include "model/rules.hpp"
#include "snapshot/privacy.hpp"
#include "snapshot/snapshot.hpp"

namespace clcaps {
namespace {

// The place of each device among those of its platform that are being written.
using Positions = std::unordered_map<const Object*, std::size_t>;

Positions positions_of(const std::vector<const Device*>& devices) {
  Positions positions;
  for (const Device* device : devices) positions.emplace(device, positions.size());
  return positions;
}

// Devices are written as positions; one that is not in the file is left out.
std::optional<Value> device_references(const Value& value, const Positions& positions) {
  if (value.kind == Kind::device) {
    const auto found = positions.find(value.object);
    return found == positions.end() ? std::nullopt : std::optional(Value::of_uint(found->second));
  }
  Value list = Value::of_list();
  for (const Value& item : value.items) {
    if (auto position = device_references(item, positions)) {
      list.items.push_back(std::move(*position));
    }
  }
  return list;
}

struct Sections {
  Value properties = Value::of_map();
  Value errors = Value::of_map();
  Value raw = Value::of_map();
  Value derived = Value::of_map();

  void add_answer(const Property& property, const Reading& reading, const Positions& positions) {
    const Value* value = reading.get();
    if (reading.status == Status::failed) {
      errors.add(property.name, Value::of_int(reading.code));
    } else if (property.type.layout == Layout::device) {
      if (auto references = value ? device_references(*value, positions) : std::nullopt) {
        properties.add(property.name, std::move(*references));
      }
    } else if (const auto answer = recorded_answer(property, reading)) {
      if (value) properties.add(property.name, to_plain(*value));
      if (!value || encode(property, *value) != answer->bytes) {
        raw.add(property.name, to_hex(answer->bytes));
      }
    }
  }
};

void add_sections(const Object& object, const Positions& positions, Value& entry) {
  Sections sections;
  for (const Property& property : all_properties()) {
    if (property.scope != object.scope()) continue;
    const Current reading = object.current(property.key);
    if (property.queried()) {
      sections.add_answer(property, *reading, positions);
    } else if (property.derived && property.key != dev::id && reading->get()) {
      sections.derived.add(property.name, to_plain(reading->value));
    }
  }
  entry.add("properties", std::move(sections.properties)).add("errors", std::move(sections.errors));
  if (!sections.raw.items.empty()) entry.add("raw", std::move(sections.raw));
  entry.add("derived", std::move(sections.derived));
}

Value device_entry(const Device& device, const Positions& positions) {
  Value entry = Value::of_map();
  entry.add("id", device.text(dev::id));
  add_sections(device, positions, entry);
  Value capabilities = Value::of_map();
  for (const Capability& capability : all_capabilities()) {
    capabilities.add(capability.name, Value::of_bool(supports(device, capability)));
  }
  entry.add("capabilities", std::move(capabilities));
  return entry;
}

Value platform_entry(const Platform& platform, const std::vector<const Device*>& devices) {
  Value entry = Value::of_map();
  add_sections(platform, {}, entry);
  const Positions positions = positions_of(devices);
  Value entries = Value::of_list();
  for (const Device* device : devices) entries.items.push_back(device_entry(*device, positions));
  entry.add("devices", std::move(entries));
  return entry;
}

}  // namespace

std::string write_snapshot(const System& system, const std::vector<const Device*>* only,
                           Readers readers) {
  std::unordered_set<const Device*> chosen;
  if (only) chosen.insert(only->begin(), only->end());
  Value platforms = Value::of_list();
  std::unordered_map<std::uint64_t, std::size_t> written;
  for (const Platform* platform : system.platforms()) {
    std::vector<const Device*> devices = platform->devices();
    if (only) {
      std::erase_if(devices, [&](const Device* device) { return !chosen.contains(device); });
    }
    if (only && devices.empty()) continue;
    written.emplace(platform->index(), written.size());
    platforms.items.push_back(platform_entry(*platform, devices));
  }
  Value problems = to_plain(system.problems());
  for (Value& problem : problems.items) {
    std::erase_if(problem.items, [&](const Value& field) {
      return field.key == "platform_index" && !written.contains(field.number);
    });
    for (Value& field : problem.items) {
      if (field.key == "platform_index") field.number = written[field.number];
    }
    if (readers == Readers::anyone) remove_private_parts(problem);
  }
  Value snapshot = Value::of_map();
  snapshot.add("format", "clcaps")
      .add("format_version", Value::of_uint(kFormatVersion))
      .add("platforms", std::move(platforms))
      .add("problems", std::move(problems));
  return write_json(snapshot) + "\n";
}

std::string write_entry(const Platform& platform) {
  return write_json(platform_entry(platform, platform.devices())) + "\n";
}

std::string write_entry(const Device& device) {
  return write_json(device_entry(device, positions_of(device.platform().devices()))) + "\n";
}

}  // namespace clcaps
