// Writes a file the way the library saves a snapshot.
#pragma once

#include <string>

namespace cli {

// The file keeps its owner and permissions. Its draft has a name that begins with a dot, which Node
// Feature Discovery skips.
void replace_file(const std::string& path, const std::string& text);

}  // namespace cli
