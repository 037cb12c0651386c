// One tree type for decoded answers, reports and parsed JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/catalog.hpp"

namespace clcaps {

class Object;

// The numbers up to `platform` are those of the C header. `null` and `real` occur only in JSON.
enum class Kind : std::uint8_t {
  null,
  boolean,
  uint,
  sint,
  string,
  version,
  flags,
  enumeration,
  bytes,
  list,
  record,
  device,
  platform,
  real,
};

struct Value {
  Kind kind = Kind::null;
  // Tells a UUID and a LUID from other bytes.
  Layout layout = Layout::any;
  // Where it stands in the text that it was parsed from; 0 otherwise.
  std::uint32_t line = 0;
  // A signed number is held in two's complement, and a device as its source's handle.
  std::uint64_t number = 0;
  const Set* set = nullptr;
  // Null for a plain JSON object.
  const Record* record = nullptr;
  const Object* object = nullptr;
  std::string text{};
  // Its name, as a field of a record. JSON objects keep their order and their repeated keys.
  std::string key{};
  std::vector<Value> items{};

  static Value of_bool(bool truth) { return {.kind = Kind::boolean, .number = truth ? 1U : 0U}; }
  static Value of_uint(std::uint64_t number) { return {.kind = Kind::uint, .number = number}; }
  static Value of_int(std::int64_t number) {
    return {.kind = Kind::sint, .number = static_cast<std::uint64_t>(number)};
  }
  static Value of_version(std::uint32_t packed) {
    return {.kind = Kind::version, .number = packed};
  }
  static Value of_set(const Set& set, std::uint64_t number) {
    return {.kind = set.is_flags ? Kind::flags : Kind::enumeration, .number = number, .set = &set};
  }
  // Makes the text valid UTF-8.
  static Value of_string(std::string_view text);
  static Value of_strings(std::span<const std::string> texts);
  // A list of the pieces between the separators.
  static Value of_words(std::string_view text, std::string_view separators);
  static Value of_bytes(std::string bytes, Layout layout = Layout::any);
  static Value of_object(const Object& object);
  static Value of_list(std::vector<Value> items = {});
  static Value of_record(const Record& record) { return {.kind = Kind::record, .record = &record}; }
  static Value of_map() { return {.kind = Kind::record}; }

  // Appends a field.
  Value& add(std::string_view name, Value field);
  Value& add(std::string_view name, std::string_view field) { return add(name, of_string(field)); }
  // The first field of that name.
  const Value* find(std::string_view name) const;
  // A field that the record's type requires.
  const Value& at(std::string_view name) const;

  std::int64_t signed_number() const { return static_cast<std::int64_t>(number); }
  bool has_flag(std::string_view name) const;
  // False for zero and for an empty string or list.
  bool truthy() const;

  // Compares contents: not the line, the key or which object a handle resolves to.
  bool operator==(const Value& other) const;
};

constexpr std::uint32_t make_version(std::uint32_t major, std::uint32_t minor,
                                     std::uint32_t patch = 0) {
  return major << 22U | minor << 12U | patch;
}

Value name_version(std::string_view name, std::uint32_t version);

// The name in an item of a list that holds either strings or NameVersion records.
inline const std::string& name_in(const Value& item) {
  return (item.record ? item.at("name") : item).text;
}

}  // namespace clcaps
