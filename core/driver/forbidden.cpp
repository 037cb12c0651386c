#include "driver/forbidden.hpp"

#include <algorithm>

#include "base/growing.hpp"
#include "driver/api.hpp"
#include "driver/discover.hpp"

namespace clcaps::driver {
namespace {

constinit GrowingList<std::pair<std::string, std::uint32_t>> forbidden_queries;

}  // namespace

void forbid(const std::string& library, std::uint32_t query) {
  const std::pair entry(library, query);
  if (!forbidden_queries.find([&](const auto& each) { return each == entry; })) {
    forbidden_queries.add(entry);
  }
}

bool is_forbidden(const void* handle, std::uint32_t query) {
  const auto shares_table = [&](const void* platform) {
    return api_of(platform) == api_of(handle);
  };
  return forbidden_queries.find([&](const auto& entry) {
    return entry.second == query &&
           std::ranges::any_of(platforms_of_loaded(entry.first), shares_table);
  }) != nullptr;
}

}  // namespace clcaps::driver
