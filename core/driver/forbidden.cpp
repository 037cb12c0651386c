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
  const auto is_of = [&](const std::string& library) {
    const std::vector<void*> platforms = platforms_of_loaded(library);
    // A library that is no ICD is the process's one driver, and its handles need not be pointers.
    return platforms.empty() ? loader_if_loaded().path == library
                             : std::ranges::any_of(platforms, shares_table);
  };
  return forbidden_queries.find([&](const auto& entry) {
    return entry.second == query && is_of(entry.first);
  }) != nullptr;
}

}  // namespace clcaps::driver
