#include "model/plain.hpp"

#include <algorithm>
#include <limits>

#include "base/suggest.hpp"
#include "base/text.hpp"
#include "model/codec.hpp"
#include "model/pci.hpp"
#include "model/render.hpp"
#include "model/versions.hpp"

namespace clcaps {
namespace {

[[noreturn]] void mismatch(std::string_view expected, const Value& plain) {
  std::string found = plain.kind == Kind::list ? "a list" : "an object";
  if (plain.kind != Kind::list && plain.kind != Kind::record) {
    found = plain.kind == Kind::string ? quote(plain.text) : to_text(plain).substr(0, 40);
  }
  throw Error(Status::bad_input, "expected {}, found {}", expected, found);
}

std::optional<std::uint64_t> number_in(const Value& plain) {
  if (plain.kind == Kind::uint) return plain.number;
  return plain.kind == Kind::string ? parse_number(trim(plain.text)) : std::nullopt;
}

std::uint64_t unsigned_from(const Value& plain, std::size_t width) {
  const std::uint64_t most = std::numeric_limits<std::uint64_t>::max() >> (64 - 8 * width);
  const auto number = number_in(plain);
  if (!number || *number > most) mismatch(text_of("a whole number from 0 to {}", most), plain);
  return *number;
}

Value signed_from(const Value& plain) {
  using Limits = std::numeric_limits<std::int32_t>;
  const bool fits = plain.kind == Kind::uint
                        ? plain.number <= Limits::max()
                        : plain.kind == Kind::sint && plain.signed_number() >= Limits::min();
  if (!fits) mismatch("a whole number of 32 bits", plain);
  return Value::of_int(plain.signed_number());
}

std::uint64_t member_from(const Type& type, const Value& plain) {
  if (number_in(plain)) return unsigned_from(plain, element_size(type.layout));
  if (plain.kind != Kind::string) mismatch(text_of("a name of {}", type.set->name), plain);
  if (const Constant* member = type.set->find(trim(plain.text))) return member->value;
  Suggestion nearest(plain.text);
  for (const Constant& member : type.set->members) nearest.consider(member.name);
  throw Error(Status::bad_input, "{} has no {}{}", type.set->name, quote(plain.text),
              nearest.hint());
}

Value flags_from(const Type& type, const Value& plain) {
  if (plain.kind == Kind::string) return flags_from(type, Value::of_words(plain.text, " |,"));
  if (plain.kind != Kind::list) return Value::of_set(*type.set, member_from(type, plain));
  std::uint64_t bits = 0;
  for (const Value& item : plain.items) bits |= member_from(type, item);
  return Value::of_set(*type.set, bits);
}

Value version_from(const Value& plain) {
  const auto version = parse_version(plain.kind == Kind::uint ? to_text(plain) : plain.text);
  if (!version) mismatch("a version such as \"3.0\"", plain);
  return Value::of_version(*version);
}

Value bytes_from(Layout layout, const Value& plain) {
  std::string digits = plain.text;
  std::erase(digits, '-');
  auto bytes = from_hex(digits);
  if (!bytes || bytes->size() != element_size(layout)) {
    mismatch(text_of("{} hexadecimal digits", 2 * element_size(layout)), plain);
  }
  return Value::of_bytes(std::move(*bytes), layout);
}

Value element_from(const Type& type, const Value& plain) {
  if (type.record) return record_from_plain(*type.record, plain);
  if (type.set) {
    return type.set->is_flags ? flags_from(type, plain)
                              : Value::of_set(*type.set, member_from(type, plain));
  }
  switch (type.layout) {
    case Layout::boolean:
      if (plain.kind != Kind::boolean && (plain.kind != Kind::uint || plain.number > 1)) {
        mismatch("true or false", plain);
      }
      return Value::of_bool(plain.number != 0);
    case Layout::u32:
    case Layout::u64:
    case Layout::size: return Value::of_uint(unsigned_from(plain, element_size(type.layout)));
    case Layout::i32: return signed_from(plain);
    case Layout::version: return version_from(plain);
    case Layout::uuid:
    case Layout::luid: return bytes_from(type.layout, plain);
    case Layout::device: return {.kind = Kind::device, .number = unsigned_from(plain, 4) + 1};
    default:
      if (plain.kind != Kind::string) mismatch("a string", plain);
      if (plain.text.find('\0') != std::string::npos) mismatch("a string without NUL", plain);
      return Value::of_string(trim(plain.text));
  }
}

}  // namespace

Value to_plain(const Value& value) {
  switch (value.kind) {
    case Kind::flags: return Value::of_strings(flag_names(value));
    case Kind::version:
    case Kind::enumeration:
    case Kind::bytes:
    case Kind::device: return Value::of_string(to_text(value));
    case Kind::platform: return Value::of_string(value.object->text(plat::name));
    default: break;
  }
  Value plain{.kind = value.kind, .number = value.number, .text = value.text};
  plain.items.reserve(value.items.size());
  for (const Value& item : value.items) plain.add(item.key, to_plain(item));
  return plain;
}

Value from_plain(const Type& type, const Value& plain) {
  if (!type.list) return element_from(type, plain);
  if (plain.kind == Kind::string && !type.record) {
    return from_plain(
        type, Value::of_words(plain.text, type.layout == Layout::semicolon_list ? ";" : kSpace));
  }
  if (plain.kind != Kind::list) mismatch("a list", plain);
  Value list = Value::of_list();
  list.items.reserve(plain.items.size());
  for (const Value& item : plain.items) list.items.push_back(element_from(type, item));
  return list;
}

Value record_from_plain(const Record& record, const Value& plain) {
  if (const auto address =
          &record == &records::PciAddress ? PciAddress::parse(plain.text) : std::nullopt) {
    return address->to_value();
  }
  if (plain.kind != Kind::record) mismatch(text_of("a {} object", record.name), plain);
  Value value = Value::of_record(record);
  value.items.reserve(record.fields.size());
  for (const Field& field : record.fields) {
    const Value* given = plain.find(field.name);
    if (given && given->kind != Kind::null) {
      value.add(field.name, from_plain(field.type, *given));
    } else if (!field.type.optional) {
      throw Error(Status::bad_input, "a {} object needs \"{}\"", record.name, field.name);
    }
  }
  return value;
}

Value property_from_plain(const Property& property, const Value& plain) {
  Value value = from_plain(property.type, plain);
  const Layout layout = property.type.layout;
  // The KHR answer always has a domain and AMD's never does; 0 is what people mean by none.
  if (layout == Layout::pci_bus_info || layout == Layout::topology_amd) {
    PciAddress address = PciAddress::from(value);
    if (address.domain.value_or(0) == 0) {
      address.domain = layout == Layout::pci_bus_info ? std::optional(0U) : std::nullopt;
    }
    value = address.to_value();
  }
  const std::string bytes = encode(property, value);
  if (bytes.size() > kLargestAnswer) {
    throw Error(Status::bad_input, "the value is above the limit of 1 MiB");
  }
  if (decode(property, bytes) != value) {
    throw Error(Status::bad_input,
                "a driver cannot give this value: an item is empty, too long or out of range, or "
                "holds a separator");
  }
  return value;
}

}  // namespace clcaps
