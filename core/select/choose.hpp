// Applies selectors to a system.
#pragma once

#include "model/system.hpp"

namespace clcaps::select {

class NoMatch : public Error {
 public:
  NoMatch(std::string_view message, Value rejections)
      : Error(Status::no_match, "{}", message),
        rejections_(std::make_shared<Value>(std::move(rejections))) {}
  // A list of Rejection records.
  const Value& rejections() const { return *rejections_; }

 private:
  std::shared_ptr<const Value> rejections_;
};

// These two obey CLCAPS_DEVICE as well. The first throws NoMatch.
const Device& best(const System& system, std::string_view selector);
Value explain_choice(const System& system, std::string_view selector);

struct Filtering {
  bool unique = false;
  bool unranked = false;
  bool not_empty = false;
};

std::vector<const Device*> filter(const System& system, std::string_view selector,
                                  Filtering how = {});

}  // namespace clcaps::select
