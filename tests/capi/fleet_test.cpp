// The fleet functions on a folder of several batches of files, so that all their threads work.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <future>

#include "support.hpp"

namespace clcaps::test {
namespace {

// Of n100 to n399, each tenth is torn, the other even ones have a CPU, and the odd ones a GPU. The
// GPU of n333 has half the memory of the others.
struct FleetFolder {
  FleetFolder() {
    std::filesystem::create_directories(path);
    for (int number = 100; number < 400; ++number) {
      const std::string name = "n" + std::to_string(number);
      const bool is_torn = number % 10 == 0;
      const std::string type = number % 2 == 0 ? "cpu" : "gpu";
      std::ofstream(path / (name + ".json"))
          << R"({"format": "clcaps", "format_version": 1, "platforms": [{"properties": )"
          << R"({"name": "Acme"}, "devices": [{"properties": {"version": "OpenCL 1.2", "name": ")"
          << type << R"(", "type": [")" << type << R"("], "global_mem_size": )"
          << (number == 333 ? 4096 : 8192) << (is_torn ? "" : "}}]}]}");
      (is_torn ? torn : type == "cpu" ? cpus : gpus) += name + " ";
    }
  }
  FleetFolder(const FleetFolder&) = delete;
  FleetFolder& operator=(const FleetFolder&) = delete;
  ~FleetFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("clcaps-fleet-" + std::to_string(getpid()));
  std::string torn;
  std::string cpus;
  std::string gpus;
};

const clcaps_value* field_of(const clcaps_value* record, const char* name) {
  const clcaps_value* field = nullptr;
  BOOST_REQUIRE(clcaps_value_field(record, name, &field) == CLCAPS_OK);
  return field;
}

std::string text_in(const clcaps_value* record, const char* name) {
  const char* text = nullptr;
  BOOST_REQUIRE(clcaps_value_string(field_of(record, name), &text) == CLCAPS_OK);
  return text;
}

// Null beyond the end of the list.
const clcaps_value* item_of(const clcaps_value* list, size_t index) {
  const clcaps_value* item = nullptr;
  return clcaps_value_item(list, index, &item) == CLCAPS_OK ? item : nullptr;
}

// One field of each record in a list, each with a space after it.
std::string column_of(const clcaps_value* list, const char* name) {
  std::string text;
  for (size_t at = 0; item_of(list, at); ++at) text += text_in(item_of(list, at), name) + " ";
  return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(fleets, FleetFolder)

BOOST_AUTO_TEST_CASE(machines_are_sorted_in_the_order_of_their_names) {
  const Result match = call(clcaps_fleet_match, path.c_str(), "gpu else cpu");
  BOOST_CHECK_EQUAL(column_of(field_of(match.value.get(), "matching"), "name"), gpus);
  BOOST_CHECK_EQUAL(column_of(field_of(match.value.get(), "rejected"), "name"), cpus);
  BOOST_CHECK_EQUAL(column_of(field_of(match.value.get(), "unreadable"), "name"), torn);
}

BOOST_AUTO_TEST_CASE(two_callers_at_once_find_the_weak_machine) {
  auto other =
      std::async(std::launch::async, [&] { return call(clcaps_fleet_drift, path.c_str()); });
  const Result baseline = call(clcaps_fleet_baseline, path.c_str(), "gpu");
  const Result drift = other.get();

  const clcaps_value* limits = field_of(baseline.value.get(), "limits");
  BOOST_CHECK(column_of(limits, "machine").find("n333") != std::string::npos);
  const std::string snapshot = text_in(baseline.value.get(), "snapshot");
  BOOST_CHECK(snapshot.find(R"("global_mem_size": 4096)") != std::string::npos);

  const clcaps_value* groups = field_of(drift.value.get(), "groups");
  BOOST_CHECK(item_of(groups, 1) && !item_of(groups, 2));
  BOOST_CHECK_EQUAL(column_of(field_of(item_of(groups, 0), "deviations"), "machine"), "n333 ");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace clcaps::test
