#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "model/codec.hpp"
#include "model/layouts.hpp"

namespace clcaps {
namespace {

using layouts::read_number;

// Drivers pad with NULs and spaces, and need not terminate.
std::string_view c_string(std::string_view bytes) {
  return trim(bytes.substr(0, bytes.find('\0')));
}

// PoCL 3.1 answers an 8-byte bitfield with 4 bytes, so any width does if the number fits.
std::optional<Value> decode_number(const Type& type, std::string_view bytes) {
  if (bytes.empty() || bytes.size() > sizeof(std::uint64_t)) return std::nullopt;
  const std::uint64_t number = read_number(bytes);
  if (type.layout == Layout::boolean) return Value::of_bool(number != 0);
  if (type.layout == Layout::i32) return Value::of_int(static_cast<std::int32_t>(number));
  if (element_size(type.layout) == 4 && number > std::numeric_limits<std::uint32_t>::max()) {
    return std::nullopt;
  }
  if (type.layout == Layout::version) return Value::of_version(static_cast<std::uint32_t>(number));
  if (type.layout == Layout::device) {
    return number == 0 ? Value{} : Value{.kind = Kind::device, .number = number};
  }
  return type.set ? Value::of_set(*type.set, number) : Value::of_uint(number);
}

// A structure of 32-bit members in the order of the record's fields.
Value decode_members(const Record& record, std::string_view bytes) {
  Value value = Value::of_record(record);
  for (const Field& field : record.fields) {
    value.add(field.name, decode_number(field.type, bytes.substr(0, 4)).value_or(Value{}));
    bytes.remove_prefix(4);
  }
  return value;
}

// AMD declares these bytes signed, though buses go up to 0xFF.
Value decode_topology(std::string_view bytes) {
  if (read_number(bytes.substr(0, 4)) != layouts::kTopologyPcie) return {};
  Value address = Value::of_record(records::PciAddress);
  std::size_t at = layouts::kTopologyBus;
  for (const char* name : {"bus", "device", "function"}) {
    address.add(name, Value::of_uint(read_number(bytes.substr(at++, 1))));
  }
  return address;
}

Value decode_queue_family(std::string_view bytes) {
  const std::uint64_t capabilities =
      read_number(bytes.substr(layouts::kQueueFamilyCapabilities, 8));
  Value family = Value::of_record(records::QueueFamily);
  family.add("name", c_string(bytes.substr(layouts::kQueueFamilyName, layouts::kNameSize)))
      .add("count", Value::of_uint(read_number(bytes.substr(layouts::kQueueFamilyCount, 4))))
      .add("properties", Value::of_set(sets::QueueProperties, read_number(bytes.substr(0, 8))))
      .add("capabilities", Value::of_set(sets::QueueCapabilitiesINTEL, capabilities));
  return family;
}

std::optional<Value> decode_element(const Type& type, std::string_view bytes) {
  if (!type.record && type.layout != Layout::uuid && type.layout != Layout::luid) {
    return decode_number(type, bytes);
  }
  if (bytes.size() != element_size(type.layout)) return std::nullopt;
  switch (type.layout) {
    case Layout::name_version:
      return name_version(c_string(bytes.substr(layouts::kNameVersionName)),
                          static_cast<std::uint32_t>(read_number(bytes.substr(0, 4))));
    case Layout::topology_amd: return decode_topology(bytes);
    case Layout::queue_family: return decode_queue_family(bytes);
    case Layout::pci_bus_info:
    case Layout::dot_product: return decode_members(*type.record, bytes);
    default: return Value::of_bytes(std::string(bytes), type.layout);
  }
}

std::optional<Value> decode_list(const Property& property, std::string_view bytes) {
  const std::size_t size = element_size(property.type.layout);
  if (size == 0 || bytes.size() % size != 0) return std::nullopt;
  Value list = Value::of_list();
  list.items.reserve(bytes.size() / size);
  for (; !bytes.empty(); bytes.remove_prefix(size)) {
    auto item = decode_element(property.type, bytes.substr(0, size));
    if (!item || item->kind == Kind::null) return std::nullopt;
    if (property.zero_ends && item->number == 0) break;
    list.items.push_back(std::move(*item));
  }
  return list;
}

// Groups of context properties, each ended by a zero.
std::optional<Value> decode_interops(std::string_view bytes) {
  if (bytes.size() % 4 != 0) return std::nullopt;
  Value groups = Value::of_list();
  Value group = Value::of_list();
  for (; !bytes.empty(); bytes.remove_prefix(4)) {
    const std::uint64_t number = read_number(bytes.substr(0, 4));
    if (number != 0) group.items.push_back(Value::of_set(sets::ContextProperty, number));
    if (!group.items.empty() && (number == 0 || bytes.size() == 4)) {
      groups.items.push_back(Value::of_record(records::Interop));
      groups.items.back().add("context_properties", std::exchange(group, Value::of_list()));
    }
  }
  return groups;
}

// A root device answers with no bytes (rusticl) or with a lone zero (PoCL).
std::optional<Value> decode_partition(const Type& type, std::string_view bytes) {
  const std::size_t width = element_size(type.layout);
  if (bytes.size() % width != 0) return std::nullopt;
  const std::uint64_t scheme = read_number(bytes.substr(0, width));
  if (scheme == 0) return Value{};
  const std::uint64_t end = scheme == layouts::kByNames ? layouts::minus_one(width) : 0;
  Value arguments = Value::of_list();
  for (bytes.remove_prefix(width); !bytes.empty(); bytes.remove_prefix(width)) {
    const std::uint64_t number = read_number(bytes.substr(0, width));
    if (number == end) break;
    arguments.items.push_back(Value::of_uint(number));
  }
  const auto fields = type.record->fields;
  Value value = Value::of_record(*type.record);
  value.add("scheme", Value::of_set(*fields.front().type.set, scheme));
  const bool by_domain = scheme == layouts::kByDomain || scheme == layouts::kByDomainExt;
  if (by_domain && !arguments.items.empty()) {
    value.add("arguments", Value::of_list())
        .add("domain", Value::of_set(*fields.back().type.set, arguments.items[0].number));
  } else {
    value.add("arguments", std::move(arguments));
  }
  return value;
}

}  // namespace

std::size_t element_size(Layout layout) {
  switch (layout) {
    case Layout::boolean:
    case Layout::u32:
    case Layout::i32:
    case Layout::version:
    case Layout::enum32: return 4;
    case Layout::u64:
    case Layout::flags:
    case Layout::enum64:
    case Layout::luid:
    case Layout::partition_ext: return 8;
    case Layout::size:
    case Layout::enum_ptr:
    case Layout::device:
    case Layout::platform:
    case Layout::partition: return sizeof(void*);
    case Layout::uuid:
    case Layout::pci_bus_info: return 16;
    case Layout::topology_amd:
    case Layout::dot_product: return layouts::kTopologySize;
    case Layout::name_version: return layouts::kNameVersionSize;
    case Layout::queue_family: return layouts::kQueueFamilySize;
    default: return 0;
  }
}

std::optional<Value> decode(const Property& property, std::string_view bytes) {
  switch (property.type.layout) {
    case Layout::string: return Value::of_string(c_string(bytes));
    case Layout::words: return Value::of_words(c_string(bytes), kSpace);
    case Layout::semicolon_list: return Value::of_words(c_string(bytes), ";");
    case Layout::string_pointers: return Value::of_words(bytes, std::string_view("\0", 1));
    case Layout::interops: return decode_interops(bytes);
    case Layout::partition:
    case Layout::partition_ext: return decode_partition(property.type, bytes);
    default:
      return property.type.list ? decode_list(property, bytes)
                                : decode_element(property.type, bytes);
  }
}

}  // namespace clcaps
