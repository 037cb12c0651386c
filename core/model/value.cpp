#include "model/value.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/object.hpp"

namespace clcaps {

Value Value::of_string(std::string_view text) {
  return {.kind = Kind::string, .text = valid_utf8(text)};
}

Value Value::of_strings(std::span<const std::string> texts) {
  Value list = of_list();
  for (const std::string& text : texts) list.items.push_back(of_string(text));
  return list;
}

Value Value::of_words(std::string_view text, std::string_view separators) {
  Value list = of_list();
  const auto pieces = split(text, separators);
  list.items.reserve(pieces.size());
  for (const std::string_view piece : pieces) list.items.push_back(of_string(piece));
  return list;
}

Value Value::of_bytes(std::string bytes, Layout layout) {
  return {.kind = Kind::bytes, .layout = layout, .text = std::move(bytes)};
}

Value Value::of_object(const Object& object) {
  return {.kind = object.scope() == Scope::device ? Kind::device : Kind::platform,
          .object = &object};
}

Value Value::of_list(std::vector<Value> items) {
  return {.kind = Kind::list, .items = std::move(items)};
}

Value& Value::add(std::string_view name, Value field) {
  field.key = name;
  items.push_back(std::move(field));
  return *this;
}

const Value* Value::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Value::key);
  return found == items.end() ? nullptr : &*found;
}

const Value& Value::at(std::string_view name) const {
  if (const Value* field = find(name)) return *field;
  throw Error(Status::internal_error, "a record lacks its field {}", name);
}

bool Value::has_flag(std::string_view name) const {
  const Constant* flag = set ? set->find(name) : nullptr;
  return flag && (number & flag->value) != 0;
}

bool Value::truthy() const { return number != 0 || !text.empty() || !items.empty() || object; }

bool Value::operator==(const Value& other) const {
  return kind == other.kind && number == other.number && text == other.text &&
         std::ranges::equal(items, other.items, [](const Value& a, const Value& b) {
           return a.key == b.key && a == b;
         });
}

Value name_version(std::string_view name, std::uint32_t version) {
  Value record = Value::of_record(records::NameVersion);
  record.items.reserve(2);
  record.add("name", name).add("version", Value::of_version(version));
  return record;
}

}  // namespace clcaps
