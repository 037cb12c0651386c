#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "model/codec.hpp"
#include "model/plain.hpp"
#include "snapshot/snapshot.hpp"

namespace clcaps {
namespace {

constexpr std::size_t kMostUnknownNames = 100;

[[noreturn]] void refuse(const Value& where, std::string_view cause) {
  throw Error(Status::bad_input, "line {}: {}", where.line, cause);
}

// Adds the place to the complaint of a conversion.
template <typename Convert>
Value converted(const Value& plain, std::string_view name, const Convert& convert) {
  try {
    return convert();
  } catch (const Error& error) {
    refuse(plain, text_of("{}: {}", name, error.what()));
  }
}

// The items of a member that may be left out.
std::span<const Value> section(const Value& owner, std::string_view name, Kind kind) {
  const Value* member = nullptr;
  for (const Value& field : owner.items) {
    if (field.key != name) continue;
    if (member) refuse(field, text_of("\"{}\" is given twice", name));
    member = &field;
  }
  if (!member || member->kind == Kind::null) return {};
  if (member->kind != kind) {
    refuse(*member,
           text_of("\"{}\" must be {}", name, kind == Kind::list ? "a list" : "an object"));
  }
  return member->items;
}

void check_format(const Value& root) {
  const Value* format = root.kind == Kind::record ? root.find("format") : nullptr;
  if (!format || format->text != "clcaps") {
    refuse(format ? *format : root, R"(a snapshot needs "format": "clcaps")");
  }
  const Value* version = root.find("format_version");
  if (!version || version->kind != Kind::uint || version->number == 0) {
    refuse(version ? *version : root,
           "a snapshot needs a \"format_version\" that is a whole number from 1 up");
  }
  if (version->number > kFormatVersion) {
    refuse(
        *version,
        text_of("format version {} is newer than this clcaps, which reads up to {}: upgrade clcaps",
                version->number, kFormatVersion));
  }
  if (!root.find("platforms")) refuse(root, "a snapshot needs \"platforms\"");
}

class Reader {
 public:
  // Devices are converted as they are parsed, so that a large file never stands whole as a tree.
  bool consume(std::span<const Value> parents, const Value& entry) {
    if (parents.size() != 4 || parents[1].key != "platforms" || parents[3].key != "devices") {
      return false;
    }
    check_room(devices_.size(), "devices", entry.line);
    try {
      devices_.push_back(first_error_ ? Answers{} : answers_of(Scope::device, entry));
    } catch (const Error& error) {
      // A newer format may be the cause, and its version may stand later in the file.
      first_error_ = error;
    }
    return true;
  }

  Recording finish(const Value& root) {
    check_format(root);
    if (first_error_) throw Error(*first_error_);
    Recording recording;
    for (const Value& entry : section(root, "platforms", Kind::list)) {
      if (entry.kind != Kind::record) refuse(entry, "a platform must be an object");
      check_room(recording.platforms.size(), "platforms", entry.line);
      recording.platforms.push_back(platform_of(entry));
    }
    for (const Value& entry : section(root, "problems", Kind::list)) {
      recording.problems.push_back(
          converted(entry, "problems", [&] { return record_from_plain(records::Problem, entry); }));
    }
    std::ranges::move(problems_, std::back_inserter(recording.problems));
    return recording;
  }

 private:
  RecordedPlatform platform_of(const Value& entry) {
    RecordedPlatform platform{answers_of(Scope::platform, entry), {}};
    for (const Value& device : section(entry, "devices", Kind::list)) {
      if (device.kind != Kind::record) refuse(device, "a device must be an object");
      platform.devices.push_back(std::move(devices_.at(next_device_++)));
    }
    return platform;
  }

  // A name from a later release is ignored, but it may as well be a slip in a file written by hand.
  const Property* known(Scope scope, const Value& field) {
    const Property* property = find_property(scope, field.key);
    if (property && property->queried()) return property;
    if (unknown_.size() < kMostUnknownNames && unknown_.insert(field.key).second) {
      std::string cause = text_of("{} is worked out, not read", quote(field.key));
      try {
        require_property(scope, field.key);
      } catch (const Error& error) {
        cause = error.what();
      }
      problems_.push_back(
          make_problem("unknown_property", text_of("line {} is ignored: {}", field.line, cause)));
      problems_.back().add("line", Value::of_uint(field.line));
    }
    return nullptr;
  }

  Answers answers_of(Scope scope, const Value& entry) {
    Answers answers;
    for (const Value& field : section(entry, "properties", Kind::record)) {
      const Property* property = field.kind == Kind::null ? nullptr : known(scope, field);
      if (!property) continue;
      if (answers.by_query.contains(property->id)) {
        refuse(field, text_of("{} is given twice", property->name));
      }
      answers.set(*property, converted(field, property->name,
                                       [&] { return property_from_plain(*property, field); }));
    }
    for (const Value& field : section(entry, "errors", Kind::record)) {
      const Property* property = known(scope, field);
      if (!property) continue;
      const Type code_type{Layout::i32, false, false, nullptr, nullptr, {}};
      const Value code =
          converted(field, property->name, [&] { return from_plain(code_type, field); });
      if (code.number == 0) refuse(field, text_of("{}: 0 is no error code", property->name));
      // A value that someone has put in wins over the error that stood there.
      answers.by_query.try_emplace(property->id,
                                   Answer{.code = static_cast<std::int32_t>(code.signed_number())});
    }
    for (const Value& field : section(entry, "raw", Kind::record)) {
      if (const Property* property = known(scope, field)) restore_raw(*property, field, answers);
    }
    return answers;
  }

  // The bytes count only while they still decode to the value: where that was edited, it wins.
  static void restore_raw(const Property& property, const Value& field, Answers& answers) {
    auto bytes = field.kind == Kind::string ? from_hex(field.text) : std::nullopt;
    if (!bytes || bytes->size() > kLargestAnswer) {
      refuse(field,
             text_of("the raw bytes of {} must be pairs of hexadecimal digits, at most 1 MiB",
                     property.name));
    }
    const auto decoded = decode(property, *bytes);
    const auto given = answers.by_query.find(property.id);
    const bool absent = given == answers.by_query.end();
    if (!decoded || (!absent && given->second.code != 0)) return;
    if (decoded == (absent ? Value{} : decode(property, given->second.bytes))) {
      answers.by_query[property.id] = {.bytes = std::move(*bytes)};
    }
  }

  std::vector<Answers> devices_;
  std::size_t next_device_ = 0;
  std::optional<Error> first_error_;
  std::set<std::string> unknown_;
  std::vector<Value> problems_;
};

}  // namespace

void check_room(std::size_t count, std::string_view things, std::uint32_t line) {
  if (count < kMostRecordedObjects) return;
  throw Error(Status::bad_input, "line {}: more than the limit of {} {}", line,
              kMostRecordedObjects, things);
}

Recording read_snapshot(std::string_view text, JsonOptions options) {
  Reader reader;
  options.consume = [&](std::span<const Value> parents, const Value& entry) {
    return reader.consume(parents, entry);
  };
  return reader.finish(parse_json(text, options));
}

}  // namespace clcaps
