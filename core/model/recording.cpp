#include "model/recording.hpp"

#include "model/codec.hpp"

namespace clcaps {
namespace {

class RecordedSource final : public Source {
 public:
  explicit RecordedSource(Answers answers) : answers_(std::move(answers)) {}

  Coverage covers(std::uint32_t query) const override {
    if (answers_.by_query.contains(query)) return Coverage::recorded;
    return answers_.cut_short ? Coverage::by_gate : Coverage::missing;
  }

  Answer ask(const Request& request) const override {
    const auto found = answers_.by_query.find(request.query);
    return found == answers_.by_query.end() ? Answer{.code = kAnswerMissing} : found->second;
  }

 private:
  Answers answers_;
};

}  // namespace

void Answers::set(const Property& property, const Value& value) {
  by_query[property.id] = {.bytes = encode(property, value)};
}

Ref<System> play(Recording recording) {
  Ref<System> system = System::create();
  for (RecordedPlatform& platform : recording.platforms) {
    system->add_platform(std::make_unique<RecordedSource>(std::move(platform.answers)));
    for (Answers& device : platform.devices) {
      system->add_device(std::make_unique<RecordedSource>(std::move(device)));
    }
  }
  for (Value& problem : recording.problems) system->add_problem(std::move(problem));
  return system;
}

std::optional<Answer> recorded_answer(const Property& property, const Reading& reading) {
  if (reading.status == Status::failed) return Answer{.code = reading.code};
  if (!reading.bytes) return std::nullopt;
  if (property.type.layout != Layout::device) {
    return Answer{.bytes = scrub(property, *reading.bytes)};
  }
  // Only root devices are recorded, and those have no parent.
  if (!property.type.list) return std::nullopt;
  Value handles = reading.value;
  for (Value& item : handles.items) {
    item.number = static_cast<const Device*>(item.object)->index() + 1;
  }
  return Answer{.bytes = encode(property, handles)};
}

}  // namespace clcaps
