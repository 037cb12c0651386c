#include "replace_file.hpp"

#include "os/file.hpp"

void cli::replace_file(const std::string& path, const std::string& text) {
  clcaps::os::replace_file(path, text);
}
