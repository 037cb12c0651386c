// Applies selectors to a system.
#pragma once

#include "model/system.hpp"

namespace clcaps::select {

class NoMatch : public Error {
 public:
  NoMatch(std::string_view message, const System& system, std::vector<Rejection> rejections)
      : Error(Status::no_match, "{}", message),
        system_(&system),
        rejections_(std::make_shared<std::vector<Rejection>>(std::move(rejections))) {}
  const std::vector<Rejection>& rejections() const { return *rejections_; }

 private:
  // The rejections point to its devices, and the thrower may hold its last reference.
  Ref<const System> system_;
  std::shared_ptr<const std::vector<Rejection>> rejections_;
};

// Only a listing gives a device of a bad driver. A selector that names a volatile property
// has the system refreshed.

// These two obey CLCAPS_DEVICE as well. The first throws NoMatch.
const Device& best(const System& system, std::string_view selector);
std::vector<Rejection> explain_choice(const System& system, std::string_view selector);

inline constexpr const char* kUserVariable = "CLCAPS_DEVICE";
// Whether that variable ranks devices, and names none by its place or its address.
bool user_has_preference(const System& system);

// Whether the selector names a property that has this trait, such as `is_volatile`.
bool names_property(std::string_view selector, bool Property::*trait);
// Whether the selector or CLCAPS_DEVICE names a volatile one.
bool rests_on_volatile(std::string_view selector);

struct Filtering {
  bool unique = false;
  bool unranked = false;
  bool not_empty = false;
  bool obeys_user = false;
  bool is_listing = false;
};

std::vector<const Device*> filter(const System& system, std::string_view selector,
                                  Filtering how = {});

}  // namespace clcaps::select
