#include <algorithm>

#include "base/text.hpp"
#include "select/selector.hpp"

namespace clcaps::select {
namespace {

using Type = Selector::Type;

// How many levels of preference the selector has.
std::size_t choices(const Selector& selector) {
  std::size_t count = selector.type == Type::fallback ? 0 : 1;
  if (selector.type == Type::negation) return count;
  for (const Selector& part : selector.parts) {
    count =
        selector.type == Type::fallback ? count + choices(part) : std::max(count, choices(part));
  }
  return count;
}

// The terms that decide the selector's outcome for the device, be it a match or not.
void deciding(const Selector& selector, const Device& device, std::vector<Fact>& facts) {
  if (selector.type == Type::term) facts.push_back(selector.term.fact(device));
  const bool outcome = selector.fallbacks(device).has_value() != (selector.type == Type::negation);
  for (const Selector& part : selector.parts) {
    if (part.fallbacks(device).has_value() == outcome) deciding(part, device, facts);
  }
}

void collect(const Selector& selector, const Device& device, std::vector<Failure>& failures) {
  if (selector.fallbacks(device) == 0U) return;
  if (selector.type == Type::term || selector.type == Type::negation) {
    if (std::ranges::find(failures, selector.source, &Failure::term) != failures.end()) return;
    std::vector<Fact> facts;
    deciding(selector, device, facts);
    std::vector<std::string> phrases;
    phrases.reserve(facts.size());
    for (const Fact& fact : facts) phrases.push_back(fact.phrase);
    failures.push_back({selector.source, {facts.front().actual, join(phrases, " and ")}});
    return;
  }
  for (const Selector& part : selector.parts) {
    collect(part, device, failures);
    if (selector.type == Type::fallback && part.fallbacks(device)) break;
  }
}

}  // namespace

// `and` takes the worst preference among its parts and `or` the best, so `else` can stand anywhere.
std::optional<std::size_t> Selector::fallbacks(const Device& device) const {
  constexpr std::optional<std::size_t> kFirstChoice = 0;
  if (type == Type::term) return term.holds(device) ? kFirstChoice : std::nullopt;
  if (type == Type::negation) return parts[0].fallbacks(device) ? std::nullopt : kFirstChoice;
  std::optional<std::size_t> result = type == Type::all ? kFirstChoice : std::nullopt;
  std::size_t passed = 0;
  for (const Selector& part : parts) {
    const auto own = part.fallbacks(device);
    if (type == Type::all && !own) return std::nullopt;
    if (type == Type::fallback && own) return passed + *own;
    if (type == Type::fallback) passed += choices(part);
    if (own) {
      result = type == Type::all ? std::max(result, own) : std::min(result.value_or(*own), *own);
    }
  }
  return result;
}

std::vector<Failure> Selector::failures(const Device& device) const {
  std::vector<Failure> found;
  collect(*this, device, found);
  return found;
}

}  // namespace clcaps::select
