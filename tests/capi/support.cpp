#define BOOST_TEST_MODULE clcaps C ABI
#include "support.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace clcaps::test {
namespace {

namespace fs = std::filesystem;

fs::path folder() {
  return fs::temp_directory_path() / ("clcaps-capi-" + std::to_string(getpid()));
}

// A loader lists its drivers once in a process.
struct Registration {
  Registration() {
    fs::create_directories(folder());
    fs::copy_file(SCRIPTED_DRIVER, folder() / "quirks.so");
    std::ostringstream text;
    text << std::ifstream(QUIRKS).rdbuf();
    std::string script = text.str();
    script.insert(script.find("\"empty\""), R"("log": ")" + (folder() / "log").string() + "\", ");
    std::ofstream(folder() / "quirks.so.json") << script;
    std::ofstream(folder() / "quirks.icd") << (folder() / "quirks.so").string() << "\n";
    setenv("OCL_ICD_VENDORS", (folder() / "").c_str(), 1);
    setenv("OCL_ICD_PLATFORM_SORT", "none", 1);
    for (const char* name : {"OCL_ICD_FILENAMES", "CLCAPS_DEVICE", "CLCAPS_OPENCL_LIBRARY"}) {
      unsetenv(name);
    }
  }
  Registration(const Registration&) = delete;
  Registration& operator=(const Registration&) = delete;
  ~Registration() {
    std::error_code ignored;
    fs::remove_all(folder(), ignored);
  }
};

}  // namespace

BOOST_TEST_GLOBAL_FIXTURE(Registration);

Result result_of(clcaps_status status, clcaps_value* value, clcaps_error* error) {
  Result result{OwnedValue(value, clcaps_value_release), ""};
  if (status == CLCAPS_OK) {
    char* text = nullptr;
    clcaps_value_to_text(value, nullptr, &text);
    result.text = text;
    clcaps_string_free(text);
  } else {
    result.text = std::string(clcaps_status_name(clcaps_error_status(error))) + " " +
                  std::to_string(clcaps_error_driver_code(error)) + ": " +
                  clcaps_error_message(error);
  }
  clcaps_error_release(error);
  return result;
}

clcaps_device* Result::device(size_t index) const {
  const clcaps_value* item = nullptr;
  clcaps_device* found = nullptr;
  clcaps_value_item(value.get(), index, &item);
  clcaps_value_device(item, &found);
  return found;
}

std::string get(const clcaps_device* device, const char* name) {
  const Result result = call(clcaps_device_get, device, name);
  return result.value ? result.text : result.status();
}

Scripted::Scripted(uint32_t discovery) {
  clcaps_options* options = nullptr;
  clcaps_options_new(&options);
  clcaps_options_set_discovery(options, discovery);
  const clcaps_status status = clcaps_system_open(options, &system, nullptr);
  clcaps_options_release(options);
  BOOST_REQUIRE_EQUAL(status, CLCAPS_OK);
  fs::remove(folder() / "log");
}

clcaps_device* Scripted::named(const std::string& name) const {
  const Result found = call(clcaps_system_filter, system, ("name == '" + name + "'").c_str(), 0U);
  BOOST_REQUIRE_MESSAGE(found.device(0), "no device is named " << name);
  return found.device(0);
}

size_t Scripted::logged(const std::string& start) {
  std::ifstream log(folder() / "log");
  size_t count = 0;
  for (std::string line; std::getline(log, line);) count += line.starts_with(start) ? 1U : 0U;
  return count;
}

}  // namespace clcaps::test
