// What most of the core includes. Only scripts/sanitize precompiles it: clang-tidy cannot read
// GCC's precompiled headers, and ccache does not cache what uses them.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>
