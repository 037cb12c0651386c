// The second kind of source: answers kept from a file, an import or a worker.
#pragma once

#include <map>
#include <vector>

#include "model/system.hpp"

namespace clcaps {

// One object's answers. A device's handle is its position in the platform, counted from 1.
struct Answers {
  std::map<std::uint32_t, Answer> by_query;
  // The driver died before it was read to the end, so what its gates promise has failed.
  bool cut_short = false;

  // The value must be of the property's type, as from_plain gives it.
  void set(const Property& property, const Value& value);
  void set_error(const Property& property, std::int32_t code) {
    by_query[property.id] = {.code = code};
  }
};

struct RecordedPlatform {
  Answers answers;
  std::vector<Answers> devices;
};

struct Recording {
  std::vector<RecordedPlatform> platforms;
  std::vector<Value> problems;
};

Ref<System> play(Recording recording);

// A reading as a recording keeps it: free of pointers and of meaningless bytes.
std::optional<Answer> recorded_answer(const Property& property, const Reading& reading);

}  // namespace clcaps
