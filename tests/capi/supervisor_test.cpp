// Threads that open systems together beside a driver that crashes, so that sanitizers see the
// supervisor, the cache and going live.
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>
#include <latch>

#include "support.hpp"

namespace clcaps::test {
namespace {

// The driver aborts, which sanitizers leave alone. A segmentation fault would be a report.
class BesideCrashingDriver {
 public:
  BesideCrashingDriver() {
    std::filesystem::create_directories(folder_);
    std::filesystem::copy(registered_, folder_);
    std::filesystem::copy_file(SCRIPTED_DRIVER, folder_ / "bad.so");
    std::ofstream(folder_ / "bad.so.json")
        << R"({"script": {"fault": {"at": "load", "action": "abort"}}})";
    std::ofstream(folder_ / "bad.icd") << (folder_ / "bad.so").string() << "\n";
    setenv("OCL_ICD_VENDORS", (folder_ / "").c_str(), 1);
    setenv("XDG_CACHE_HOME", (folder_ / "cache").c_str(), 1);
  }
  BesideCrashingDriver(const BesideCrashingDriver&) = delete;
  BesideCrashingDriver& operator=(const BesideCrashingDriver&) = delete;
  ~BesideCrashingDriver() {
    for (const char* name :
         {"CLCAPS_HIDING", "CLCAPS_HIDDEN_VENDORS", "CLCAPS_HIDDEN_FILENAMES", "XDG_CACHE_HOME"}) {
      unsetenv(name);
    }
    setenv("OCL_ICD_VENDORS", registered_.c_str(), 1);
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

 private:
  std::filesystem::path registered_ = std::getenv("OCL_ICD_VENDORS");
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("clcaps-crashing-" + std::to_string(getpid()));
};

// Boost's assertions are not for threads, so a thread only tells what it has seen.
struct Seen {
  std::string error;
  std::string problems;
  std::string id;
  const clcaps_system* system = nullptr;
  void* handle = nullptr;
};

struct Way {
  bool is_default = false;
  uint32_t discovery = CLCAPS_DISCOVERY_SAFE;
  bool cached = false;
};

std::string problems_of(const clcaps_system* system) {
  const clcaps_value* problems = nullptr;
  char* text = nullptr;
  clcaps_system_problems(system, &problems);
  clcaps_value_to_text(problems, nullptr, &text);
  const std::unique_ptr<char, void (*)(char*)> owner(text, clcaps_string_free);
  return text ? text : "";
}

Seen open_and_go_live(Way way) {
  clcaps_options* options = nullptr;
  clcaps_options_new(&options);
  clcaps_options_set_discovery(options, way.discovery);
  clcaps_options_set_cached(options, way.cached);
  clcaps_system* system = nullptr;
  clcaps_device* device = nullptr;
  clcaps_error* error = nullptr;
  Seen seen;
  const auto open = way.is_default ? clcaps_system_default : clcaps_system_open;
  if (open(options, &system, &error) == CLCAPS_OK &&
      clcaps_system_select(system, "", &device, &error) == CLCAPS_OK) {
    seen.problems = problems_of(system);
    seen.id = get(device, "id");
    seen.system = system;
    clcaps_device_to_native(device, &seen.handle, &error);
  }
  if (error) seen.error = clcaps_error_message(error);
  clcaps_error_release(error);
  clcaps_device_release(device);
  clcaps_system_release(system);
  clcaps_options_release(options);
  return seen;
}

std::vector<Seen> all_at_once(const std::vector<Way>& ways) {
  std::latch ready(std::ssize(ways));
  std::vector<std::future<Seen>> threads;
  threads.reserve(ways.size());
  for (const Way way : ways) {
    threads.push_back(std::async(std::launch::async, [&ready, way] {
      ready.arrive_and_wait();
      return open_and_go_live(way);
    }));
  }
  std::vector<Seen> all;
  all.reserve(ways.size());
  for (auto& thread : threads) all.push_back(thread.get());
  return all;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(supervisor, BesideCrashingDriver)

BOOST_AUTO_TEST_CASE(threads_share_the_default_system_and_its_live_device) {
  const std::vector<Seen> all = all_at_once(std::vector<Way>(6, {.is_default = true}));
  for (const Seen& seen : all) {
    BOOST_TEST(seen.error == "");
    BOOST_TEST(seen.problems.find("bad.so") != std::string::npos);
    BOOST_TEST(seen.system == all[0].system);
    BOOST_TEST(seen.handle != nullptr);
    BOOST_TEST(seen.handle == all[0].handle);
  }
}

BOOST_AUTO_TEST_CASE(threads_that_open_systems_in_every_way_choose_alike) {
  const std::vector<Way> ways{{},
                              {},
                              {.cached = true},
                              {.cached = true},
                              {.discovery = CLCAPS_DISCOVERY_ISOLATED},
                              {.discovery = CLCAPS_DISCOVERY_ISOLATED, .cached = true},
                              {.discovery = CLCAPS_DISCOVERY_EACH_DRIVER}};
  const std::vector<Seen> all = all_at_once(ways);
  for (size_t at = 0; at < ways.size(); ++at) {
    BOOST_TEST_INFO_SCOPE("way " << at << ": " << all[at].error);
    const bool may_go_live = ways[at].discovery == CLCAPS_DISCOVERY_SAFE;
    BOOST_TEST(all[at].problems.find("bad.so") != std::string::npos);
    BOOST_TEST(all[at].id == all[0].id);
    BOOST_TEST(all[at].error.empty() == may_go_live);
    BOOST_TEST(all[at].handle == (may_go_live ? all[0].handle : nullptr));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace clcaps::test
