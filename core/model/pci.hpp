// PCI addresses.
#pragma once

#include <optional>
#include <string>

#include "model/value.hpp"

namespace clcaps {

struct PciAddress {
  // AMD's query has no domain, and NVIDIA's older drivers have none.
  std::optional<std::uint32_t> domain;
  std::uint32_t bus = 0;
  std::uint32_t device = 0;
  std::uint32_t function = 0;

  static PciAddress from(const Value& record);
  // [DOMAIN:]BUS:DEVICE.FUNCTION in hexadecimal, as lspci writes it.
  static std::optional<PciAddress> parse(std::string_view text);

  Value to_value() const;
  std::string text() const;
  // An unknown domain agrees with any.
  bool agrees_with(const PciAddress& other) const;
};

// The address by which a device can be told from others; nothing for a placeholder.
std::optional<PciAddress> located_at(const Object& device);

}  // namespace clcaps
