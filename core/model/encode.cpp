#include <algorithm>

#include "model/codec.hpp"
#include "model/layouts.hpp"

namespace clcaps {
namespace {

using layouts::number_bytes;

std::string encode_strings(const Value& list, char separator) {
  std::string bytes;
  for (const Value& item : list.items) bytes.append(item.text).push_back(separator);
  if (bytes.empty()) return separator == '\0' ? "" : std::string(1, '\0');
  bytes.back() = '\0';
  return bytes;
}

std::string name_field(const Value& record) {
  std::string name = record.at("name").text;
  name.resize(layouts::kNameSize);
  return name;
}

std::string encode_partition(const Value& value, std::size_t width) {
  const std::uint64_t scheme = value.at("scheme").number;
  std::string bytes = number_bytes(scheme, width);
  for (const Value& argument : value.at("arguments").items) {
    bytes += number_bytes(argument.number, width);
  }
  if (const Value* domain = value.find("domain")) bytes += number_bytes(domain->number, width);
  if (scheme == layouts::kByNames) bytes += number_bytes(layouts::minus_one(width), width);
  if (scheme == layouts::kByCounts || scheme == layouts::kByCountsExt) {
    bytes += number_bytes(0, width);
  }
  return bytes + number_bytes(0, width);
}

std::string encode_element(const Type& type, const Value& value) {
  std::string bytes;
  switch (type.layout) {
    case Layout::uuid:
    case Layout::luid: return value.text;
    case Layout::name_version:
      return number_bytes(value.at("version").number, 4) + name_field(value);
    case Layout::pci_bus_info:
    case Layout::dot_product:
      for (const Field& field : type.record->fields) {
        const Value* member = value.find(field.name);
        bytes += number_bytes(member ? member->number : 0, 4);
      }
      return bytes;
    case Layout::topology_amd:
      bytes = number_bytes(layouts::kTopologyPcie, 4);
      bytes.resize(layouts::kTopologyBus);
      for (const char* name : {"bus", "device", "function"}) {
        bytes += number_bytes(value.at(name).number, 1);
      }
      return bytes;
    case Layout::queue_family:
      bytes = number_bytes(value.at("properties").number, 8) +
              number_bytes(value.at("capabilities").number, 8) +
              number_bytes(value.at("count").number, 4) + name_field(value);
      bytes.resize(layouts::kQueueFamilySize);
      return bytes;
    case Layout::interops:
      for (const Value& item : value.at("context_properties").items) {
        bytes += number_bytes(item.number, 4);
      }
      return bytes + number_bytes(0, 4);
    case Layout::partition:
    case Layout::partition_ext: return encode_partition(value, element_size(type.layout));
    default: return number_bytes(value.number, element_size(type.layout));
  }
}

void zero(std::string& bytes, std::size_t from, std::size_t to) {
  if (from < to) bytes.replace(from, to - from, to - from, '\0');
}

// Clears from the end of each structure's name to the end of the structure.
void scrub_names(std::string& bytes, std::size_t size, std::size_t name) {
  for (std::size_t at = 0; at + size <= bytes.size(); at += size) {
    zero(bytes, std::min(bytes.find('\0', at + name), at + name + layouts::kNameSize), at + size);
  }
}

}  // namespace

std::string encode(const Property& property, const Value& value) {
  const Type& type = property.type;
  switch (type.layout) {
    case Layout::string: return value.text + '\0';
    case Layout::words: return encode_strings(value, ' ');
    case Layout::semicolon_list: return encode_strings(value, ';');
    case Layout::string_pointers: return encode_strings(value, '\0');
    default: break;
  }
  if (!type.list) return encode_element(type, value);
  std::string bytes;
  for (const Value& item : value.items) bytes += encode_element(type, item);
  if (property.zero_ends && bytes.empty()) bytes = number_bytes(0, element_size(type.layout));
  return bytes;
}

std::string scrub(const Property& property, std::string bytes) {
  switch (property.type.layout) {
    case Layout::string:
    case Layout::words:
    case Layout::semicolon_list: zero(bytes, bytes.find('\0'), bytes.size()); break;
    case Layout::name_version:
      scrub_names(bytes, layouts::kNameVersionSize, layouts::kNameVersionName);
      break;
    case Layout::queue_family:
      scrub_names(bytes, layouts::kQueueFamilySize, layouts::kQueueFamilyName);
      break;
    case Layout::topology_amd: zero(bytes, 4, std::min(bytes.size(), layouts::kTopologyBus)); break;
    default: break;
  }
  return bytes;
}

}  // namespace clcaps
