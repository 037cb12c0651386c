#include "boundary.hpp"

using namespace clcaps;
using namespace clcaps::capi;

namespace {

Value info_of(const Property& property) {
  Value info = Value::of_record(records::PropertyInfo);
  const auto add_if = [&](std::string_view name, std::string_view text) {
    if (!text.empty()) info.add(name, text);
  };
  info.add("id", Value::of_uint(property.id))
      .add("scope", property.scope == Scope::device ? "device" : "platform")
      .add("name", property.name);
  add_if("symbol", property.symbol);
  info.add("aliases", Value::of_strings(std::vector<std::string>(property.aliases.begin(),
                                                                 property.aliases.end())))
      .add("type", property.type.text);
  add_if("unit", property.unit);
  add_if("gate", property.gate_text);
  info.add("group", property.group)
      .add("is_volatile", Value::of_bool(property.is_volatile))
      .add("description", property.description);
  return info;
}

Value info_of(const Capability& capability) {
  Value info = Value::of_record(records::CapabilityInfo);
  info.add("name", capability.name)
      .add("rule", capability.rule_text)
      .add("description", capability.description);
  return info;
}

// Never freed, so that a thread still reading at exit finds it whole.
template <typename Entry>
const Value& infos_of(std::span<const Entry> entries) {
  static const Value* const list = [entries] {
    Value infos = Value::of_list();
    for (const Entry& entry : entries) infos.items.push_back(info_of(entry));
    return new Value(std::move(infos));
  }();
  return *list;
}

}  // namespace

clcaps_status clcaps_catalog_properties(const clcaps_value** out) {
  return guard(nullptr, CLCAPS_NEEDS(out), [&] { *out = handle(&infos_of(all_properties())); });
}

clcaps_status clcaps_catalog_capabilities(const clcaps_value** out) {
  return guard(nullptr, CLCAPS_NEEDS(out), [&] { *out = handle(&infos_of(all_capabilities())); });
}

clcaps_status clcaps_catalog_find(const char* name, const clcaps_value** out,
                                  clcaps_error** error) {
  return guard(error, CLCAPS_NEEDS(name, out), [&] {
    *out = handle(&infos_of(all_properties()).items[require_property(name).key.slot]);
  });
}
