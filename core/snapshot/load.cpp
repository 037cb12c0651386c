#include "snapshot/load.hpp"

#include "base/text.hpp"
#include "os/file.hpp"
#include "snapshot/snapshot.hpp"

namespace clcaps {

Recording read_any(std::string_view bytes) {
  if (bytes.size() > kLargestInput) {
    throw Error(Status::bad_input, "the input is above the limit of {} MiB", kLargestInput >> 20U);
  }
  return read_snapshot(bytes);
}

Ref<System> load_file(const std::string& path) {
  const std::string bytes = os::read_file(path, kLargestInput);
  try {
    return play(read_any(bytes));
  } catch (const Error& error) {
    throw Error(error.status(), "{}: {}", path == "-" ? "standard input" : printable(path),
                error.what());
  }
}

}  // namespace clcaps
