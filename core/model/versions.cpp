#include "model/versions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "model/derived.hpp"
#include "model/render.hpp"

namespace clcaps {
namespace {

// Takes numbers joined by dots off the front of the text.
std::vector<std::uint64_t> take_numbers(std::string_view& text) {
  std::vector<std::uint64_t> numbers;
  for (std::string_view rest = text;; rest.remove_prefix(1)) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const auto number = parse_digits(digits);
    if (!number) break;
    numbers.push_back(*number);
    rest.remove_prefix(digits.size());
    text = rest;
    if (!rest.starts_with('.')) break;
  }
  return numbers;
}

std::optional<std::uint32_t> pack(std::vector<std::uint64_t> numbers) {
  numbers.resize(3);
  if (numbers[0] > 0x3FF || numbers[1] > 0x3FF || numbers[2] > 0xFFF) return std::nullopt;
  return static_cast<std::uint32_t>(numbers[0] << 22U | numbers[1] << 12U | numbers[2]);
}

std::optional<Value> version_value(std::optional<std::uint32_t> version) {
  return version ? std::optional(Value::of_version(*version)) : std::nullopt;
}

Value version_list(const std::set<std::uint32_t>& versions) {
  Value list = Value::of_list();
  for (const std::uint32_t version : versions) list.items.push_back(Value::of_version(version));
  return list;
}

std::uint32_t without_patch(std::uint64_t version) {
  return static_cast<std::uint32_t>(version) & ~0xFFFU;
}

std::set<std::uint32_t> opencl_c_versions(const Device& device) {
  std::set<std::uint32_t> versions;
  for (const Value& item : device.items(dev::opencl_c_all_versions)) {
    versions.insert(without_patch(item.at("version").number));
  }
  if (!versions.empty()) return versions;
  // Before 3.0 a compiler takes every version up to its own; from 3.0 on it must take 3.0.
  const std::uint64_t highest = device.number(dev::opencl_c_version_number);
  for (const std::uint32_t version : {make_version(1, 1), make_version(1, 2), make_version(2, 0)}) {
    const bool optional = version == make_version(2, 0) && highest >= make_version(3, 0);
    if (version <= highest && !optional) versions.insert(version);
  }
  if (highest != 0 && device.at_least(3, 0)) versions.insert(make_version(3, 0));
  return versions;
}

}  // namespace

std::optional<std::uint32_t> parse_version(std::string_view text) {
  auto numbers = take_numbers(text);
  if (!text.empty() || numbers.empty() || numbers.size() > 3) return std::nullopt;
  return pack(std::move(numbers));
}

std::optional<std::uint32_t> parse_version_after(std::string_view prefix, std::string_view text) {
  if (!text.starts_with(prefix)) return std::nullopt;
  text = trim(text.substr(prefix.size()));
  const auto numbers = take_numbers(text);
  return numbers.size() < 2 ? std::nullopt : pack({numbers[0], numbers[1]});
}

namespace derive {

std::optional<Value> version_number(const Platform& platform) {
  return version_value(parse_version_after("OpenCL ", platform.text(plat::version)));
}

std::optional<Value> version_number(const Device& device) {
  return version_value(parse_version_after("OpenCL ", device.text(dev::version)));
}

std::optional<Value> opencl_c_version_number(const Device& device) {
  return version_value(parse_version_after("OpenCL C ", device.text(dev::opencl_c_version)));
}

std::optional<Value> driver_version_numbers(const Device& device) {
  std::string_view text = device.text(dev::driver_version);
  Value list = Value::of_list();
  for (const std::uint64_t number : take_numbers(text)) {
    list.items.push_back(Value::of_uint(number));
  }
  return list.items.empty() ? std::nullopt : std::optional(std::move(list));
}

std::optional<Value> ils(const Device& device) {
  if (!device.value(dev::il_version) && !device.value(dev::ils_with_version)) return std::nullopt;
  // Either form can name a language that the other leaves out.
  std::set<std::pair<std::string_view, std::uint32_t>> found;
  for (const Value& item : device.items(dev::ils_with_version)) {
    found.emplace(item.at("name").text, without_patch(item.at("version").number));
  }
  for (const std::string_view word : split(device.text(dev::il_version))) {
    const std::size_t cut = word.rfind('_');
    if (cut == std::string_view::npos) continue;
    if (const auto version = parse_version_after("_", word.substr(cut))) {
      found.emplace(word.substr(0, cut), *version);
    }
  }
  Value list = Value::of_list();
  for (const auto& [name, version] : found) list.items.push_back(name_version(name, version));
  return list;
}

std::optional<Value> spirv_version_numbers(const Device& device) {
  if (!device.value(dev::ils)) return std::nullopt;
  std::set<std::uint32_t> versions;
  for (const Value& il : device.items(dev::ils)) {
    if (il.at("name").text == "SPIR-V") versions.insert(without_patch(il.at("version").number));
  }
  return version_list(versions);
}

std::optional<Value> spir_version_numbers(const Device& device) {
  if (!device.value(dev::spir_versions)) return std::nullopt;
  std::set<std::uint32_t> versions;
  for (const Value& word : device.items(dev::spir_versions)) {
    if (const auto version = parse_version(word.text)) versions.insert(*version);
  }
  return version_list(versions);
}

std::optional<Value> cl_std_values(const Device& device) {
  const Value* compiler = device.value(dev::compiler_available);
  if (compiler && !compiler->truthy()) return Value::of_list();
  const std::set<std::uint32_t> versions = opencl_c_versions(device);
  if (versions.empty()) return std::nullopt;
  std::vector<std::string> values;
  for (const std::uint32_t version : versions) {
    // The option has no value for OpenCL C 1.0.
    if (version > make_version(1, 0)) values.push_back("CL" + version_text(version));
  }
  if (device.has_extension("cl_ext_cxx_for_opencl")) values.emplace_back("CLC++");
  return Value::of_strings(values);
}

}  // namespace derive
}  // namespace clcaps
