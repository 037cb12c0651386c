#include "model/pci.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "model/derived.hpp"

namespace clcaps {
namespace {

std::uint32_t narrow(const Value& value) { return static_cast<std::uint32_t>(value.number); }

struct Located {
  PciAddress address;
  std::string_view source;
};

std::optional<Located> locate(const Device& device) {
  if (const Value* khr = device.value(dev::pci_bus_info_khr)) {
    PciAddress address = PciAddress::from(*khr);
    // ROCm widens a signed byte here, so that bus 0xc3 comes as 0xffffffc3.
    address.bus &= 0xFFU;
    return Located{address, "khr"};
  }
  if (const Value* amd = device.value(dev::topology_amd)) {
    return Located{PciAddress::from(*amd), "amd"};
  }
  const Value* bus = device.value(dev::pci_bus_id_nv);
  const Value* slot = device.value(dev::pci_slot_id_nv);
  if (!bus || !slot) return std::nullopt;
  const Value* domain = device.value(dev::pci_domain_id_nv);
  return Located{{domain ? std::optional(narrow(*domain)) : std::nullopt, narrow(*bus) & 0xFFU,
                  narrow(*slot) >> 3U & 0x1FU, narrow(*slot) & 7U},
                 "nvidia"};
}

}  // namespace

PciAddress PciAddress::from(const Value& record) {
  const Value* domain = record.find("domain");
  return {domain ? std::optional(narrow(*domain)) : std::nullopt, narrow(record.at("bus")),
          narrow(record.at("device")), narrow(record.at("function"))};
}

std::optional<PciAddress> PciAddress::parse(std::string_view text) {
  const auto colons = static_cast<std::size_t>(std::ranges::count(text, ':'));
  const bool dot_last = std::ranges::count(text, '.') == 1 && text.find('.') > text.rfind(':');
  const auto parts = split(text, ":.");
  if (colons < 1 || colons > 2 || !dot_last || parts.size() != colons + 2) return std::nullopt;
  std::vector<std::uint32_t> numbers;
  for (const std::string_view part : parts) {
    const auto number = parse_digits(part, 16);
    if (!number || *number > std::numeric_limits<std::uint32_t>::max()) return std::nullopt;
    numbers.push_back(static_cast<std::uint32_t>(*number));
  }
  return PciAddress{colons == 2 ? std::optional(numbers[0]) : std::nullopt, numbers[colons - 1],
                    numbers[colons], numbers[colons + 1]};
}

Value PciAddress::to_value() const {
  Value record = Value::of_record(records::PciAddress);
  if (domain) record.add("domain", Value::of_uint(*domain));
  record.add("bus", Value::of_uint(bus))
      .add("device", Value::of_uint(device))
      .add("function", Value::of_uint(function));
  return record;
}

std::string PciAddress::text() const {
  return text_of("{}{:02x}:{:02x}.{:x}", domain ? text_of("{:04x}:", *domain) : "", bus, device,
                 function);
}

bool PciAddress::agrees_with(const PciAddress& other) const {
  return bus == other.bus && device == other.device && function == other.function &&
         (!domain || !other.domain || domain == other.domain);
}

std::optional<PciAddress> located_at(const Object& device) {
  const Value* record = device.value(dev::pci_address);
  if (!record) return std::nullopt;
  const PciAddress address = PciAddress::from(*record);
  // 0000:00:00.0 is the host bridge; drivers give it for devices that are not on the bus.
  const bool placeholder = address.agrees_with({0, 0, 0, 0});
  return placeholder ? std::nullopt : std::optional(address);
}

namespace derive {

std::optional<Value> pci_address(const Device& device) {
  const auto located = locate(device);
  return located ? std::optional(located->address.to_value()) : std::nullopt;
}

std::optional<Value> pci_address_source(const Device& device) {
  const auto located = locate(device);
  return located ? std::optional(Value::of_string(located->source)) : std::nullopt;
}

}  // namespace derive
}  // namespace clcaps
